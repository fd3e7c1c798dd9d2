#pragma once

#include "core/figure/figure.h"
#include "core/text/message.h"

#include <parallax/solution.h>

namespace parallax {

/// The handle under a point: a grip if one is within `tolerance`, else the nearest line.
std::optional<Handle> handleAt(const Figure& figure, Point point, double tolerance);
/// The quantity whose symbol, marker or line is under a point.
Link linkAt(const Figure& figure, Point point, double tolerance);

/// The parameters after a handle is moved from one point to another; they are always valid.
/// `start` and `handle` are those of the drag's beginning. Values are rounded to what one canvas
/// unit can tell apart. Moving a solved quantity switches to the mode in which it is free.
Parameters dragged(const Solution& start, const Handle& handle, Point from, Point to);

/// What dragging the handle would do.
Message hintFor(const Handle& handle, Mode mode);

} // namespace parallax
