#pragma once

#include "app/views/tabs/tab_page.h"

namespace parallax::app {

/// Live figures one over another, each with a button that gives it the diagram pane.
QWidget* makeFigureColumn(const TabContext& context, const std::vector<FigureId>& ids);

} // namespace parallax::app
