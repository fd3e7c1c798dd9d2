#pragma once

#include "app/document/document.h"

#include <QList>

class QAction;
class QWidget;

namespace parallax::app {

class DiagramView;

struct DiagramCard {
    QWidget* widget;
    QList<QAction*> commands; ///< Overview, zoom, fit and true scale.
};

/// The diagram under its title and tools, showing what the navigator does.
DiagramCard makeDiagramCard(DiagramView& diagram, Document& document, QWidget* lastTool);

} // namespace parallax::app
