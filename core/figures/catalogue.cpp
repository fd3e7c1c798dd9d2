#include "core/figures/catalogue.h"

#include "core/figures/blank/blank_figure.h"
#include "core/figures/derivations/binocular_vision.h"
#include "core/figures/derivations/derivations.h"
#include "core/figures/derivations/display_derivations.h"
#include "core/figures/derivations/photography.h"
#include "core/figures/displays/barrier_views.h"
#include "core/figures/displays/cave_views.h"
#include "core/figures/displays/glasses_views.h"
#include "core/figures/displays/headset_views.h"
#include "core/figures/displays/instruments.h"
#include "core/figures/displays/tracked_view.h"
#include "core/figures/overview/overview.h"
#include "core/figures/overview/your_rig.h"
#include "core/figures/parts/rig_outline.h"
#include "core/figures/plots/depth_plots.h"
#include "core/figures/plots/depth_script_plot.h"
#include "core/figures/plots/eye_plots.h"
#include "core/figures/plots/photo_plots.h"
#include "core/figures/plots/stereo_plots.h"
#include "core/figures/plots/viewer_plots.h"
#include "core/figures/sheets/algorithm_sheet.h"
#include "core/figures/sheets/matrix_sheet.h"
#include "core/figures/space/space_figures.h"
#include "core/figures/viewer/hall_view.h"
#include "core/figures/viewer/room_view.h"
#include "core/figures/viewer/screens.h"
#include "core/words/table.h"

#include <parallax/solve.h>

#include <algorithm>
#include <array>
#include <map>

namespace parallax {
namespace {

void drawCamerasFromAbove(Sketch& sketch, const FigureRequest& request)
{
    // The entries are in the order of `DisplayKind`.
    constexpr std::array drawings{drawOverview, drawTrackedScreen, drawCavePlan, drawHeadsetFrusta};
    drawings.at(static_cast<std::size_t>(request.solution.parameters.display))(sketch, request);
}

std::optional<FigureSpec> figureRow(FigureId value)
{
    using Row = FigureSpec;
    switch (value) {
    case FigureId::Frustum:
        return shownOn(std::nullopt,
                       {"frustum", phrase("The two cameras from above"),
                        phrase("Two cameras seen from above, with the edges of their views, "
                               "between the scene's nearest and farthest planes."),
                        drawCamerasFromAbove});
    case FigureId::ParallaxKinds:
        return parallaxKindsDerivation();
    case FigureId::ParallaxAngle:
        return parallaxAngleDerivation();
    case FigureId::ScreenToFrustum:
        return screenToFrustumDerivation();
    case FigureId::Separation:
        return separationDerivation();
    case FigureId::ZeroParallax:
        return zeroParallaxDerivation();
    case FigureId::FixedPlane:
        return fixedPlaneDerivation();
    case FigureId::ManualCameras:
        return manualCamerasDerivation();
    case FigureId::Hit:
        return hitDerivation();
    case FigureId::Projection:
        return projectionDerivation();
    case FigureId::PointParallax:
        return pointParallaxDerivation();
    case FigureId::Keystone:
        return keystoneDerivation();
    case FigureId::PerceivedDepth:
        return perceivedDepthDerivation();
    case FigureId::Roundness:
        return roundnessDerivation();
    case FigureId::Perspective:
        return perspectiveDerivation();
    case FigureId::NearZero:
        return nearZeroDerivation();
    case FigureId::DepthBuffer:
        return depthBufferDerivation();
    case FigureId::Primer:
        return primerDerivation();
    case FigureId::StereoBase:
        return stereoBaseDerivation();
    case FigureId::Triangulation:
        return triangulationDerivation();
    case FigureId::PhotoHistogram:
        return Row{
            "photo-histogram", phrase("A photograph against the budget"),
            phrase("A histogram of a photograph's screen parallaxes, with the budget as a band."),
            drawPhotoHistogram};
    case FigureId::MatchingCost:
        return Row{"matching-cost", phrase("Searching along the row"),
                   phrase("A plot of how unlike the measured point each place in the right "
                          "picture's row is, which dips at its match."),
                   drawMatchingCost};
    case FigureId::PhotoRays:
        return Row{"photo-rays", phrase("A photograph from above"),
                   phrase("Rays from both cameras to the measured point of a photograph, among the "
                          "other points of its row."),
                   drawPhotoRays};
    case FigureId::PhotoRows:
        return Row{"photo-rows", phrase("The rows, before and after aligning"),
                   phrase("A plot of how much lower each matched detail is in the right picture "
                          "than in the left."),
                   drawPhotoRows};
    case FigureId::RetinalDisparity:
        return retinalDisparityDerivation();
    case FigureId::Horopter:
        return horopterDerivation();
    case FigureId::DepthCues:
        return Row{
            "depth-cues", phrase("Depth cues against distance"),
            phrase("A plot of the smallest step in depth that each cue shows, against distance."),
            drawDepthCues};
    case FigureId::ClassSpread:
        return Row{
            "class-results", phrase("The class's results"),
            phrase("The spread of a class's results in the experiments, with a dot for each."),
            drawClassResults};
    case FigureId::YourRig:
        return shownOn(std::nullopt, Row{"your-rig", phrase("Your rig and the correct one"),
                                         phrase("The frusta of a student's own program from above, "
                                                "drawn over the correct ones."),
                                         drawYourRig});
    case FigureId::PhotoInSpace:
        return photoInSpace();
    case FigureId::TrackedScreen:
        return shownOn(DisplayKind::Tracked,
                       {"tracked-screen", phrase("A tracked screen"),
                        phrase("A head before a screen, with each eye's frustum through the "
                               "screen's edges, from above and from behind."),
                        drawTrackedScreen});
    case FigureId::TrackingCompared:
        return shownOn(DisplayKind::Tracked,
                       {"tracking", phrase("With tracking and without"),
                        phrase("A square grid as it is seen from a moved head: "
                               "in place with tracking, and sheared without."),
                        drawTrackingCompared});
    case FigureId::Kooima:
        return kooimaDerivation();
    case FigureId::CavePlan:
        return shownOn(
            DisplayKind::Cave,
            {"cave", phrase("A CAVE from above"),
             phrase(
                 "Three walls round a head, with a frustum through each, and a guest beside it."),
             drawCavePlan});
    case FigureId::SideWall:
        return sideWallDerivation();
    case FigureId::CaveUnfolded:
        return shownOn(DisplayKind::Cave,
                       {"cave-unfolded", phrase("A CAVE's pictures, laid flat"),
                        phrase("The pictures on three walls and a floor, in which "
                               "straight beams bend at every edge."),
                        drawCaveUnfolded});
    case FigureId::CaveInside:
        return shownOn(DisplayKind::Cave,
                       {"cave-inside", phrase("A CAVE from inside"),
                        phrase("Beams that run straight across the corners for the "
                               "tracked head, and kink there for a guest."),
                        drawCaveInside});
    case FigureId::Headset:
        return headsetDerivation();
    case FigureId::HeadsetFaults:
        return headsetFaultsDerivation();
    case FigureId::Anaglyph:
        return shownOn(std::nullopt, {"anaglyph", phrase("Separating by colour"),
                                      phrase("Red light and cyan light meet a red and a cyan "
                                             "filter, and each filter passes one."),
                                      drawAnaglyphGlasses});
    case FigureId::Polarisation:
        return shownOn(std::nullopt, {"polarisation", phrase("Separating by polarisation"),
                                      phrase("Light that vibrates in two directions meets two "
                                             "filters, and each filter passes one."),
                                      drawPolarisedGlasses});
    case FigureId::Shutters:
        return shownOn(std::nullopt, {"shutters", phrase("Separating in time"),
                                      phrase("A timeline in which the screen shows left and right "
                                             "in turn, and one shutter opens for each."),
                                      drawShutterGlasses});
    case FigureId::Crosstalk:
        return shownOn(std::nullopt, {"crosstalk", phrase("Crosstalk and its cancellation"),
                                      phrase("A plot of the light that one eye gets across a "
                                             "bright bar, with the ghost of the other eye's bar."),
                                      drawCrosstalk});
    case FigureId::Barrier:
        return barrierDerivation();
    case FigureId::ViewingZones:
        return shownOn(DisplayKind::Screen,
                       {"viewing-zones", phrase("A barrier's viewing zones"),
                        phrase("Diamonds in front of the screen, in which an eye "
                               "sees only the left or only the right picture."),
                        drawViewingZones});
    case FigureId::Lenticular:
        return shownOn(std::nullopt, {"lenticular", phrase("A lenticular screen"),
                                      phrase("Columns of pixels behind narrow lenses, which send "
                                             "each column's light to one eye."),
                                      drawLenticular});
    case FigureId::Acuity:
        return acuityDerivation();
    case FigureId::FrustaInSpace:
        return frustaInSpace();
    case FigureId::ClipSpace:
        return clipSpace();
    case FigureId::KeystoneInSpace:
        return keystoneInSpace();
    case FigureId::Epipolar:
        return epipolarGeometry();
    case FigureId::KooimaInSpace:
        return kooimaInSpace();
    case FigureId::CaveInSpace:
        return caveInSpace();
    case FigureId::PolarisationInSpace:
        return polarisationInSpace();
    case FigureId::DepthScript:
        return depthScriptFigure();
    case FigureId::Stereoscopes:
        return shownOn(std::nullopt,
                       {"stereoscopes", phrase("Two stereoscopes"),
                        phrase("Two mirrors that show each eye a drawing at its side, and two "
                               "lenses that show each eye one half of a card."),
                        drawStereoscopes});
    case FigureId::MirrorRig:
        return shownOn(std::nullopt, {"mirror-rig", phrase("A mirror rig"),
                                      phrase("Two cameras side by side, and two that share one "
                                             "view through a half-silvered mirror."),
                                      drawMirrorRig});
    case FigureId::Reprojection:
        return shownOn(std::nullopt,
                       {"reprojection", phrase("Latency and reprojection"),
                        phrase("A picture of posts as it was drawn, as it is needed after a turn "
                               "of the head, and shifted to make up for that turn."),
                        drawReprojection});
    case FigureId::LightField:
        return shownOn(std::nullopt,
                       {"light-field", phrase("A light field"),
                        phrase("Light that spreads into the pupil from one pixel, and rays from "
                               "several pixels that cross at a point before the screen."),
                        drawLightField});
    case FigureId::Blank:
        return blankFigure();
    case FigureId::Rigs:
        return Row{"rigs", phrase("Three camera rigs"),
                   phrase("The off-axis, parallel and toe-in rigs side by side, seen from above."),
                   drawRigs};
    case FigureId::Algorithm:
        return Row{"algorithm",
                   phrase("The whole algorithm"),
                   phrase("The whole method as pseudocode, with the branches that these numbers "
                          "skip in grey."),
                   drawAlgorithm,
                   nullptr,
                   std::nullopt,
                   Rig::OffAxis,
                   algorithmFlow};
    case FigureId::Matrices:
        return shownOn(std::nullopt,
                       {"matrices", phrase("Each eye's frustum and matrices"),
                        phrase("Each eye's frustum bounds, projection matrix and view matrix, with "
                               "the entries that stereo changes marked."),
                        drawMatrices, nullptr, std::nullopt, Rig::OffAxis, matricesFlow});
    case FigureId::ParallaxCurve:
        return Row{"parallax-curve", phrase("Screen parallax against depth"),
                   phrase("A plot of screen parallax against depth, which passes through "
                          "zero and levels off, with the budget as a band."),
                   drawParallaxCurve};
    case FigureId::SeparationLimits:
        return Row{
            "separation-limits", phrase("The two limits on the separation"),
            phrase(
                "A plot of the two limits on the separation against the place of the zero-parallax "
                "plane, which cross at the widest separation."),
            drawSeparationLimits};
    case FigureId::Viewer:
        return Row{"viewer", phrase("What the viewer sees"),
                   phrase("The room from above, with the screen, the seat, and the scene's grid as "
                          "the viewer perceives it."),
                   drawViewerRoom};
    case FigureId::Hall:
        return Row{"hall", phrase("What each row sees"),
                   phrase("A hall from above, and for its front and back rows where the scene's "
                          "two ends are seen and what shape a ball has."),
                   drawHall};
    case FigureId::Screens:
        return Row{"screens", phrase("Same pictures, another screen"),
                   phrase("The same two pictures on a monitor, a television, a classroom screen "
                          "and a cinema screen, with the lines of sight for each."),
                   drawScreens};
    case FigureId::DepthCurve:
        return Row{"depth-curve", phrase("Perceived against real depth"),
                   phrase("A plot of perceived distance against depth in the scene."),
                   drawDepthCurve};
    case FigureId::Comfort:
        return Row{"comfort", phrase("Vergence against focus"),
                   phrase("A plot of where the eyes aim against where they focus, with the "
                          "comfortable band between two limits."),
                   drawComfort};
    case FigureId::DepthResolution:
        return Row{"depth-resolution", phrase("What each depth format resolves"),
                   phrase("A plot of the smallest depth step against depth, with a curve "
                          "for each depth format."),
                   drawDepthResolution};
    case FigureId::DepthPlanes:
        return Row{
            "depth-planes", phrase("Which clip plane matters"),
            phrase(
                "A plot of the smallest depth step against depth, which falls when the near clip "
                "plane moves out and hardly changes with the far one."),
            drawDepthPlanes};
    }
    return std::nullopt;
}

std::map<std::string_view, std::vector<std::string_view>> stepIdsByFigure()
{
    const Solution usual = solve({});
    std::map<std::string_view, std::vector<std::string_view>> ids;
    for (const FigureSpec& spec : figureTable()) {
        if (spec.steps != nullptr) {
            for (const Step& step : spec.steps({solutionFor(spec, usual), {}})) {
                ids[spec.id].push_back(step.id);
            }
        }
    }
    return ids;
}

} // namespace

std::span<const FigureSpec> figureTable()
{
    static const std::vector<FigureSpec> table = rowsOf(figureRow);
    return table;
}

const FigureSpec& specOf(FigureId figure)
{
    return rowFor(figureTable(), figure);
}

const std::vector<std::string_view>& stepIdsOf(const FigureSpec& spec)
{
    static const std::vector<std::string_view> none;
    if (spec.steps == nullptr) {
        return none;
    }
    // This runs every derivation, which the first screen does not need.
    static const auto ids = stepIdsByFigure();
    return ids.at(spec.id);
}

int stepCountOf(const FigureSpec& spec)
{
    return std::max(1, static_cast<int>(stepIdsOf(spec).size()));
}

std::string_view FigureStep::stepId() const
{
    return stepIdsOf(*figure).empty() ? std::string_view()
                                      : stepIdsOf(*figure).at(static_cast<std::size_t>(step));
}

std::string FigureStep::key() const
{
    return std::string(figure->id) + (stepId().empty() ? "" : "/") + std::string(stepId());
}

FigureStep firstStepOf(FigureId figure)
{
    return {&specOf(figure), 0};
}

FigureStep lastStepOf(const FigureSpec& spec)
{
    return {&spec, stepCountOf(spec) - 1};
}

std::optional<FigureStep> findStep(const FigureSpec& spec, std::string_view stepId)
{
    const auto found = std::ranges::find(stepIdsOf(spec), stepId);
    return found == stepIdsOf(spec).end()
               ? std::nullopt
               : std::optional(
                     FigureStep{&spec, static_cast<int>(found - stepIdsOf(spec).begin())});
}

} // namespace parallax
