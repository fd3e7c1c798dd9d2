#pragma once

#include "app/teaching/study.h"
#include "app/views/feedback.h"

class QWidget;

namespace parallax::app {

/// The derivation so far, or an exercise's worked solution, to stand beside the diagram.
QWidget* makeWorkingCard(Study& study, Feedback& feedback);

} // namespace parallax::app
