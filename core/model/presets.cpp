#include "core/model/presets.h"

#include <vector>

namespace parallax {

Parameters Preset::appliedTo(Parameters parameters) const
{
    parameters.screenWidth = screenWidth;
    parameters.screenDistance = screenDistance;
    parameters.pixelsX = pixelsX;
    parameters.pixelsY = pixelsY;
    parameters.betaMin = betaMin;
    parameters.betaMax = betaMax;
    return parameters;
}

std::span<const Preset> presetTable()
{
    // The VR room keeps the textbook's 1.5°, and so makes the eyes diverge: that is its lesson.
    // The other distant screens get a budget that stays under the spacing of the eyes.
    static const std::vector<Preset> table{
        {"desktop", phrase("Desktop monitor"), 0.53, 0.6, 1920, 1080, -1.5, 1.5},
        {"vr-room", phrase("VR room"), 3, 3, 1920, 1080, -1.5, 1.5},
        {"laptop", phrase("Laptop"), 0.3, 0.5, 1920, 1200, -1.5, 1.5},
        {"television", phrase("Television"), 1.21, 2, 3840, 2160, -1.2, 1.2},
        {"classroom", phrase("Classroom projector"), 2.4, 4, 1280, 720, -0.7, 0.7},
        {"cinema", phrase("Cinema"), 12, 15, 1998, 1080, -0.3, 0.22},
    };
    return table;
}

} // namespace parallax
