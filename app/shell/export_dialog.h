#pragma once

#include "app/export/slides.h"
#include "core/lecture/lecture.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSlider;

namespace parallax::app {

/// Chooses what to export and how, over a live preview. It remembers its choices.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` returns for *Copy*; *Export* accepts.
    static constexpr int copyRequested = 2;

    ExportDialog(const Work& work, const Place& place, QWidget* parent);

    /// The choices, as the command line would give them.
    [[nodiscard]] ExportFlags flags() const;
    [[nodiscard]] QString suffix() const;

    void done(int result) override;

private:
    void addContentRows(QFormLayout& form);
    void addLookRows(QFormLayout& form);
    void suggestSweep();
    void refresh();
    [[nodiscard]] QString chosen(const char* name) const;
    [[nodiscard]] bool isOn(const QString& name) const;

    const Work& m_work;
    Place m_place;
    QFormLayout* m_form;
    QWidget* m_sweep = nullptr;
    QLabel* m_preview;
    QSlider* m_page;
    QLabel* m_remark;
    QPushButton* m_export = nullptr;
    QPushButton* m_copy = nullptr;
};

/// Of the last export: how figures look, without which ones.
ExportFlags rememberedLook();

} // namespace parallax::app
