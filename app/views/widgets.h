#pragma once

#include <QFrame>
#include <QLabel>

#include <functional>

class QToolButton;

namespace parallax::app {

// Small parts that the views share. `resources/style.qss` styles them by their role.

/// The size of the window's text and of the text in its figures, in logical pixels.
inline constexpr int windowTextSize = 13;
inline constexpr double figureTextSize = 14;

QLabel* makeLabel(const QString& html, const char* role = "");
QToolButton* makeButton(const QString& name, const QString& text, const QString& help,
                        const std::function<void()>& run);

/// Sets a property that the style sheet selects on, and restyles the widget if it changed.
void setStyleState(QWidget* widget, const char* name, const QVariant& value);

/// A white panel with a heading, tools beside the heading, and a body.
QFrame* makeCard(QWidget* heading, const QList<QWidget*>& tools, QWidget* body);

} // namespace parallax::app
