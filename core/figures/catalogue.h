#pragma once

#include "core/figures/parts/figure_spec.h"

#include <span>

namespace parallax {

/// Identifies each figure. The derivations are listed in the order in which they are taught.
enum class FigureId {
    Frustum,
    ParallaxKinds,
    ParallaxAngle,
    ScreenToFrustum,
    Separation,
    ZeroParallax,
    FixedPlane,
    ManualCameras,
    Hit,
    Projection,
    PointParallax,
    Keystone,
    PerceivedDepth,
    Roundness,
    Perspective,
    NearZero,
    DepthBuffer,
    Rigs,
    Algorithm,
    Matrices,
    ParallaxCurve,
    SeparationLimits,
    Viewer,
    Screens,
    DepthCurve,
    Comfort,
    DepthResolution,
    DepthPlanes,
    Primer,
    Hall,
    StereoBase,
    Triangulation,
    PhotoHistogram,
    MatchingCost,
    PhotoRays,
    PhotoRows,
    RetinalDisparity,
    Horopter,
    DepthCues,
    ClassSpread,
    YourRig,
    PhotoInSpace,
    TrackedScreen,
    TrackingCompared,
    Kooima,
    CavePlan,
    SideWall,
    CaveUnfolded,
    CaveInside,
    Headset,
    HeadsetFaults,
    Anaglyph,
    Polarisation,
    Shutters,
    Crosstalk,
    Barrier,
    ViewingZones,
    Lenticular,
    Acuity,
    FrustaInSpace,
    ClipSpace,
    KeystoneInSpace,
    Epipolar,
    KooimaInSpace,
    CaveInSpace,
    PolarisationInSpace,
    DepthScript,
    Stereoscopes,
    MirrorRig,
    Reprojection,
    LightField,
    Blank,
};

std::span<const FigureSpec> figureTable();
const FigureSpec& specOf(FigureId figure);
/// Returns the ids of a derivation's steps. Any other figure has none.
const std::vector<std::string_view>& stepIdsOf(const FigureSpec& spec);

/// Returns whether the figure is drawn from a photograph's pixels.
inline bool isOfPhotograph(const FigureSpec* figure)
{
    return figure == &specOf(FigureId::PhotoHistogram) ||
           figure == &specOf(FigureId::MatchingCost) || figure == &specOf(FigureId::PhotoRays) ||
           figure == &specOf(FigureId::PhotoRows) || figure == &specOf(FigureId::PhotoInSpace);
}

inline bool isOfShots(const FigureSpec* figure)
{
    return figure == &specOf(FigureId::DepthScript);
}

/// Returns the number of steps, which is 1 for a figure that is not a derivation.
int stepCountOf(const FigureSpec& spec);

/// A figure at one of its steps.
struct FigureStep {
    const FigureSpec* figure = &specOf(FigureId::Frustum);
    int step = 0; ///< The index of the step, from 0. Do not save it: new steps may be inserted.

    /// Returns the step's stable id, which is empty for a figure that is not a derivation.
    [[nodiscard]] std::string_view stepId() const;
    /// Returns the key of this step in a setup's annotations, such as "frustum" or
    /// "separation/gap".
    [[nodiscard]] std::string key() const;

    bool operator==(const FigureStep&) const = default;
};

FigureStep firstStepOf(FigureId figure);
FigureStep lastStepOf(const FigureSpec& spec);
std::optional<FigureStep> findStep(const FigureSpec& spec, std::string_view stepId);

} // namespace parallax
