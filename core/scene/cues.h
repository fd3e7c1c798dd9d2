#pragma once

#include "core/words/message.h"

#include <span>
#include <string_view>

namespace parallax {

/// The signs of depth that one eye can read alone. None of them changes any depth or parallax.
struct Cues {
    bool perspective = true; ///< A receding floor, and sizes that fall with distance.
    bool shadows = true;     ///< Those that are cast, and the shading of surfaces.
    bool texture = true;

    bool operator==(const Cues&) const = default;
};

struct CueSpec {
    std::string_view id;
    bool Cues::* isOn;
    Message name;
};

std::span<const CueSpec> cueTable();

} // namespace parallax
