#pragma once

class QWidget;

namespace parallax::app {

class Document;
class Feedback;
class Workbench;
struct Tools;

/// The four activities, the presets, the commonest commands and the search. It makes way for a view
/// that fills the window.
QWidget* makeActivityBar(const Tools& tools, Workbench& workbench, Document& document,
                         Feedback& feedback);

} // namespace parallax::app
