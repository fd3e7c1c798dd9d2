#pragma once

class QMainWindow;

namespace parallax::app {

class Document;
class ExportCommands;
class FileCommands;
class Stage;
class Workbench;

void addMenusAndTools(QMainWindow& window, Document& document, Stage& stage, FileCommands& files,
                      ExportCommands& exports, Workbench& workbench);

} // namespace parallax::app
