#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"
#include "app/views/stage.h"

#include <QList>

class QWidget;

namespace parallax::app {

/// One tab under the pictures.
struct TabPage {
    QString title;
    QWidget* body;
    QList<QWidget*> tools; ///< They stand beside the tab bar while the page is open.
};

/// What every page is made from.
struct TabContext {
    Document& document;
    Feedback& feedback;
    Stage& stage;
};

TabPage makeDerivationPage(const TabContext& context);
TabPage makeResultsPage(const TabContext& context);
TabPage makePlotsPage(const TabContext& context);
TabPage makeMatricesPage(const TabContext& context);

} // namespace parallax::app
