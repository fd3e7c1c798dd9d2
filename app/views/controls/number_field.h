#pragma once

#include <QLineEdit>

namespace parallax::app {

/// A field for a number with its unit. It holds text only; its owner reads it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    NumberField();

    /// Replaces whatever is typed with the value in effect.
    void showValue(const QString& text);
    /// Keeps the typed text, marked, so that it can be mended.
    void markRefused();

signals:
    /// On Enter or on leaving the field, if the text was changed.
    void typed(const QString& text);
    void abandoned();
    void focusChanged(bool hasFocus);

protected:
    bool event(QEvent* event) override;
};

} // namespace parallax::app
