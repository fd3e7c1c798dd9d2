#pragma once

#include <QIcon>
#include <QKeySequence>

#include <functional>

class QAction;
class QToolButton;

namespace parallax::app {

/// One of `resources/icons`, in the theme's colours. It is drawn when it is first shown, for the
/// screen's own pixels.
QIcon iconNamed(const QString& name);

/// A command's words without the marks that a menu needs.
QString nameOf(const QAction& action);

/// `help` is its tooltip, with `keys`, and its accessible name.
QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& help,
                            const std::function<void()>& run, const QKeySequence& keys = {});

/// It follows the action, and is named after it with "-button". Its tooltip has the action's name,
/// keys and help.
QToolButton* makeIconButton(QAction* action, const QString& icon);

} // namespace parallax::app
