#pragma once

class QMainWindow;

namespace parallax::app {

class Document;
class FileCommands;
class Workbench;

void addMenusAndTools(QMainWindow& window, Document& document, FileCommands& files,
                      Workbench& workbench);

} // namespace parallax::app
