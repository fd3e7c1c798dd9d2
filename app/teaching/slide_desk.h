#pragma once

#include "app/document/document.h"

#include <QList>

class QAction;
class QWidget;

namespace parallax::app {

class SlidesPanel;

struct DeskCommands {
    QAction* keepSlide;
    QAction* openExample;
    QList<QAction*> forLecture;
};

/// The chosen slide as the class will see it, with its notes and its tools. Until there is one, it
/// offers the ways to begin.
QWidget* makeSlideDesk(Document& document, SlidesPanel& slides, const DeskCommands& commands);

} // namespace parallax::app
