#include "core/figures/subjects.h"

namespace parallax {

std::span<const FigureSubject> figureSubjects()
{
    using enum FigureId;
    static const std::vector<FigureSubject> subjects{
        {phrase("Overviews and your own drawing"), {Frustum, FrustaInSpace, Blank}},
        {phrase("Parallax and its limits"),
         {Primer, ParallaxKinds, ParallaxAngle, PointParallax, ParallaxCurve, Comfort}},
        {phrase("Binocular vision"), {RetinalDisparity, Horopter, Acuity, DepthCues, ClassSpread}},
        {phrase("Choosing the cameras"),
         {ScreenToFrustum, Separation, ZeroParallax, FixedPlane, ManualCameras, SeparationLimits,
          Algorithm}},
        {phrase("Rigs and matrices"),
         {Rigs, Keystone, KeystoneInSpace, Hit, Projection, Matrices, ClipSpace, YourRig}},
        {phrase("The viewer and the room"),
         {Viewer, PerceivedDepth, Roundness, DepthCurve, Screens, Hall}},
        {phrase("The depth buffer"),
         {Perspective, NearZero, DepthBuffer, DepthResolution, DepthPlanes}},
        {phrase("Photographs and film"),
         {StereoBase, Triangulation, Epipolar, PhotoHistogram, MatchingCost, PhotoRays, PhotoRows,
          PhotoInSpace, MirrorRig, DepthScript}},
        {phrase("Tracked screens and CAVEs"),
         {TrackedScreen, TrackingCompared, Kooima, KooimaInSpace, CavePlan, SideWall, CaveUnfolded,
          CaveInside, CaveInSpace}},
        {phrase("Stereoscopes and headsets"),
         {Stereoscopes, Headset, HeadsetFaults, Reprojection, LightField}},
        {phrase("Separating the two pictures"),
         {Anaglyph, Polarisation, PolarisationInSpace, Shutters, Crosstalk, Barrier, ViewingZones,
          Lenticular}},
    };
    return subjects;
}

} // namespace parallax
