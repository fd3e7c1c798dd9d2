#pragma once

class QMainWindow;
class QWidget;

namespace parallax::app {

/// The README and the pages under docs, which are built into the program.
void showManual(QWidget* parent);

/// The keys of the window's menus, read from them, and those of its panes.
void showShortcuts(QMainWindow& window);

} // namespace parallax::app
