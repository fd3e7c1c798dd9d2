#pragma once

#include "core/geometry/orbit.h"
#include "core/model/parallax_units.h"
#include "core/scene/annotations.h"
#include "core/scene/class_results.h"
#include "core/scene/depth_script.h"
#include "core/scene/own_rig.h"
#include "core/scene/scene.h"
#include "core/scene/stereo_view.h"
#include "core/words/notation.h"
#include "core/words/table.h"

#include <parallax/parameters.h>

namespace parallax {

/// How a figure in space is drawn for two eyes.
enum class FigureStereo { Off, RedCyan, Parallel, CrossEyed };
std::span<const Named<FigureStereo>> figureStereoTable();

/// The state that figures and the stereo picture are drawn from. It is saved, and undo restores it.
struct Setup {
    Parameters parameters;
    Scene scene;
    StereoView view = StereoView::AnaglyphRedCyan;
    bool isTrueScale = false; ///< If true, the overview exaggerates no lengths.
    Notation notation = {};
    ParallaxUnit parallaxUnit = ParallaxUnit::Millimetres; ///< The unit used in the plot.
    std::optional<Parameters> pinned = std::nullopt; ///< Parameters whose curves stay in the plots.
    bool swapsEyes = false; ///< Swaps left and right, for a display or glasses that reverse them.
    bool showsZeroPlane = false;
    bool hasFloatingWindow = false;
    bool planesFollowScene = false; ///< Znear and Zfar are refitted whenever an object moves.

    /// The key is the figure's id. For a derivation, a slash and the step's id follow.
    std::map<std::string, Annotations> annotations = {};

    /// The figures in space that have been turned from their usual direction, by the figure's id.
    std::map<std::string, Orbit> viewpoints = {};
    FigureStereo figureStereo = FigureStereo::Off;
    /// Earlier parameters, which figures draw faintly behind the present ones.
    std::optional<Parameters> ghost = std::nullopt;
    /// What the figure `depth-script` plots. A slide keeps it as it was, whatever happens to the
    /// shots.
    DepthScript script = {};
    ClassResults classResults = {}; ///< What the figure `class-results` plots.
    /// A student's own cameras. The figure `your-rig` and the stereo picture show them.
    std::optional<OwnRig> ownRig = std::nullopt;

    bool operator==(const Setup&) const = default;
};

/// Returns whether each eye's picture shows a ghost of the other eye's.
inline bool hasCrosstalk(const Setup& setup)
{
    return setup.parameters.crosstalk > 0 && !specOf(setup.view).isMono;
}

/// Lays the objects out afresh for the setup's parameters, which must be valid.
Setup refitted(Setup setup);
/// Moves the probe into the scene, if it is outside.
Setup withProbeInScene(Setup setup);
/// Fits Znear and Zfar tightly round the objects in view. Changes nothing if none is in view.
Setup withPlanesFitted(Setup setup);
/// Applies `planesFollowScene` after an edit. Moving either plane by hand switches it off.
Setup withPlanesFollowing(Setup after, const Setup& before);
/// Adds `degrees` to the rotation of the setup's model. See `SceneObject::turn`.
Setup withModelTurned(Setup setup, glm::dvec2 degrees);

} // namespace parallax
