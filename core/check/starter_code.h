#pragma once

#include "core/check/assignment.h"
#include "core/code/own_eyes_code.h"

namespace parallax {

struct KitFile {
    std::string name;
    std::string text;
};

/// Returns the assignment's values, under the names that the starter code gives them.
Assignments givensOf(const Assignment& assignment);

/// Returns a program that prints its matrices, and draws the test scene where it can. Both its eyes
/// have the same camera until the student completes it. `targetId` is that of a `CodeTarget`.
KitFile starterCodeFor(std::string_view targetId, const Assignment& assignment);

/// Returns the test scene as a table, with a row for each marker.
KitFile markerListOf(const Assignment& assignment);

} // namespace parallax
