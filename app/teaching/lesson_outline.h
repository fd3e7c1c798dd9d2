#pragma once

class QWidget;

namespace parallax {
class Study;
}

namespace parallax::app {

/// The open lesson's steps, to see what is done and to go to any. It asks for no room, and shows as
/// many as fit in what it is given.
QWidget* makeLessonOutline(Study& study);

} // namespace parallax::app
