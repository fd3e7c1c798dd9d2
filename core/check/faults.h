#pragma once

#include "core/words/message.h"

namespace parallax {

/// What can be wrong with a student's rig.
enum class Fault {
    EyesSwapped,
    ToeIn,
    NoHit,
    HitReversed,
    HitDoubled,
    HitHalved,
    HitNotScaled,
    SeparationDoubled,
    SeparationHalved,
    DegreesAsRadians,
    WrongAspect,
    VerticalOffset,
    NearPlane,
    NoDivision,
    OneFrustum,
    CameraTurned,
    Unexplained,
};

struct FaultSpec {
    std::string_view code;
    Message name;
    Message cause;
    Message look; ///< How the picture looks with this fault.
    Message fix;
    std::string_view lessonId; ///< With `stepId`, this is where the course teaches the subject.
    std::string_view stepId;
};

FaultSpec specOf(Fault fault);

} // namespace parallax
