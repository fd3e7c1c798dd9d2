#pragma once

#include <QFrame>
#include <QLabel>

#include <functional>
#include <optional>

#include "app/paint/colours.h"

class QDialog;
class QToolButton;

namespace parallax::app {

// Small parts that the views share. `resources/style.qss` styles them by their role.

inline constexpr int usualWindowTextSize = 13;

/// The size of the window's text and of the text in its figures, in logical pixels.
double windowTextSize();
double figureTextSize();

/// A length that was chosen for the usual text size, at the present one.
int scaled(int pixels);

/// So large that a projector's width no longer holds the usual layout.
bool hasLargeText();

Theme windowTheme();

QLabel* makeLabel(const QString& html, const char* role = "");

/// The same, wrapped.
QLabel* makeParagraph(const QString& html, const char* role = "");

/// One line of plain text, which ends in an ellipsis where it has no room.
QLabel* makeElidedLabel(const QString& text, const char* role = "");
QToolButton* makeButton(const QString& name, const QString& text, const QString& help,
                        const std::function<void()>& run);

/// Where an arrow key points, with y downwards. Empty for any other key.
std::optional<QPointF> wayOf(const QKeyEvent& key);

/// Sets a property that the style sheet selects on, and restyles the widget if it changed.
void setStyleState(QWidget* widget, const char* name, const QVariant& value);

/// A white panel with a heading, tools beside the heading, and a body.
QFrame* makeCard(QWidget* heading, const QList<QWidget*>& tools, QWidget* body);

/// A window with a column layout that stays open beside the work. It replaces one of its name.
QDialog* makeSideWindow(const QString& name, const QString& title, QWidget* parent);

/// HTML with a row for each key and what it does.
QString keyTable(const QList<std::pair<QString, QString>>& keys);

} // namespace parallax::app
