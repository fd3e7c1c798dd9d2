#pragma once

#include "core/check/faults.h"
#include "core/check/printed_cameras.h"

#include <set>

namespace parallax {

/// What is wrong with a student's rig.
struct Diagnosis {
    /// What more can be said of an unexplained rig.
    enum class Oddity { None, OneCamera, SceneClipped };

    std::set<Fault> faults = {};
    /// Different slips would give the same pictures, so not all of `faults` need have been made.
    bool areAlternatives = false;
    /// The rig passes, but it would pass with these faults too.
    std::set<Fault> undetectable = {};
    Oddity oddity = Oddity::None;

    PinholePair own = {};     ///< The student's cameras, in the frame of the setup's scene.
    PinholePair correct = {}; ///< Without an assignment, this is the most similar correct rig.
    std::optional<Conventions> conventions = std::nullopt; ///< Pictures do not show them.
    /// The farthest that a point of the scene is drawn from its place, in the screen's pixels.
    double pixelError = 0;

    [[nodiscard]] double separation() const { return glm::distance(own[0].place, own[1].place); }
    [[nodiscard]] double fovY() const;
    /// Returns the name of one of `faults`, which is more exact for an oddity.
    [[nodiscard]] Message nameOf(Fault fault) const;
    /// Returns the parallax of a point straight ahead, in picture widths.
    [[nodiscard]] double parallaxAt(double depth) const;
};

/// `parameters` are the assignment, or only the screen if the rig has no assignment.
Diagnosis diagnose(const OwnRig& rig, const Parameters& parameters);

} // namespace parallax
