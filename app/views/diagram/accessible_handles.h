#pragma once

namespace parallax::app {

class DiagramView;

/// From now on, assistive tools see each diagram's grips as its children, with names and values.
void exposeHandles();

/// Tells them that the selected grip is another one, or that its value has changed.
void announceGrip(DiagramView& view, bool isAnother);

} // namespace parallax::app
