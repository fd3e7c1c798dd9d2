#pragma once

class QWidget;

namespace parallax::app {

class Document;

/// Lets the user rename any symbol. The whole dialog is one undo step.
void editSymbols(Document& document, QWidget* parent);

} // namespace parallax::app
