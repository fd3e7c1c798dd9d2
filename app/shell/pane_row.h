#pragma once

#include <QMap>
#include <QSplitter>

#include <functional>

class QSettings;

namespace parallax::app {

/// Panes side by side, of which a few are on show at a time. Each set has its usual widths until a
/// divider is dragged, and from then on keeps those shares.
class PaneRow : public QSplitter {
    Q_OBJECT

public:
    /// A width for each of the panes on show, which together have `room`.
    using Plan = std::function<QList<int>(const QList<QWidget*>& shown, QSize room)>;

    /// The panes need names of their own, by which the shares are stored.
    PaneRow(const QList<QWidget*>& panes, Plan usualWidths);

    /// In the row's order.
    void showOnly(const QList<QWidget*>& panes);
    void forgetShares();

    void save(QSettings& settings) const;
    void restore(const QSettings& settings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString nameOfSet() const;
    void noteShares();
    void share();

    Plan m_usualWidths;
    QList<QWidget*> m_shown;
    QVariantMap m_shares; ///< Lists of widths, by `nameOfSet`.
};

} // namespace parallax::app
