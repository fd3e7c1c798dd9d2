#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QList>

class QWidget;

namespace parallax::app {

/// One topic beside the diagram.
struct TabPage {
    QWidget* body;
    QList<QWidget*> tools = {}; ///< They stand over the body, and wrap.
};

/// What every page is made from.
struct TabContext {
    Document& document;
    Feedback& feedback;
    std::function<void()> showPicture;
};

TabPage makeDerivationPage(const TabContext& context);
TabPage makeResultsPage(const TabContext& context);
TabPage makePlotsPage(const TabContext& context);
TabPage makeViewerPage(const TabContext& context);
TabPage makeDepthBufferPage(const TabContext& context);
TabPage makeMatricesPage(const TabContext& context);

} // namespace parallax::app
