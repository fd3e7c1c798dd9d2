#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"
#include "core/model/parameter_table.h"

class QAction;
class QWidget;

namespace parallax::app {

// Each of these follows the document and edits it. A choice that is refused springs back.

/// A parameter's name and a list of its choices or, for the mode, a button for each.
QWidget* makeChoiceRow(const ParameterSpec& spec, Document& document, Feedback& feedback);
/// The list of presets, which reads "Custom display" once the values are nobody's.
QWidget* makePresetList(Document& document, Feedback& feedback);
/// A checkable action for the flag that `flagIn` finds in a setup.
QAction* makeSwitch(QObject* parent, const QString& name, const QString& text, Document& document,
                    bool& (*flagIn)(Setup&));

} // namespace parallax::app
