#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

class QWidget;

namespace parallax::app {

/// Every solved value, in columns.
QWidget* makeResultsView(Document& document, Feedback& feedback);

} // namespace parallax::app
