#pragma once

class QAction;
class QMenu;

namespace parallax::app {

class Document;
class Feedback;
class FileCommands;
class PreviewPane;

/// How the picture is shown, and on which screen. Returns the action that fills the screen.
QAction* fillPictureMenu(QMenu* menu, Document& document, PreviewPane& preview);
/// What is in it.
void fillSceneMenu(QMenu* menu, Document& document, FileCommands& files);
void fillMistakeMenu(QMenu* menu, Document& document, Feedback& feedback);

} // namespace parallax::app
