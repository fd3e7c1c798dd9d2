#pragma once

#include "app/views/feedback.h"
#include "app/workspace/qt_workspace.h"

namespace parallax::app {

/// Opens the window in which a student checks their own renderer. It stays open beside the diagram.
void showRendererCheck(QtWorkspace& workspace, Feedback& feedback, QWidget* parent);

} // namespace parallax::app
