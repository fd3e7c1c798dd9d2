#pragma once

#include "app/views/feedback.h"
#include "app/workspace/qt_workspace.h"

namespace parallax::app {

// A lecturer's side of checking renderers. The setup on show is the assignment.

/// Asks for a folder, and writes the assignment's kit into it.
void saveCheckKit(const QtWorkspace& workspace, Feedback& feedback, QWidget* parent);
/// Asks for the folder of the students' files, and for a CSV file to write the results to.
void checkSubmittedFolder(const QtWorkspace& workspace, Feedback& feedback, QWidget* parent);

} // namespace parallax::app
