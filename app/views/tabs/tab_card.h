#pragma once

#include "app/views/tabs/tab_page.h"

namespace parallax::app {

/// All the pages under one tab bar. The first opens whenever a derivation takes the diagram pane.
QWidget* makeTabCard(const TabContext& context);

} // namespace parallax::app
