#pragma once

#include "core/scene/setup.h"

#include <QString>

namespace parallax::app {

/// Writes an assignment into a folder: a handout, the setup, the test scene and the starter code.
/// It needs fonts. Throws `UserError`, and never replaces code that has been changed.
void writeCheckKit(const QString& folder, const Setup& setup);

} // namespace parallax::app
