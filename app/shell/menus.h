#pragma once

namespace parallax::app {

class MainWindow;

void addMenusAndTools(MainWindow& window);

} // namespace parallax::app
