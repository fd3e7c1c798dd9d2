#include "core/model/values.h"

#include "core/model/budget.h"
#include "core/model/camera_rig.h"
#include "core/model/depth_buffer.h"
#include "core/model/editing.h"
#include "core/model/viewer.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace parallax {
namespace {

template <typename Format> std::optional<Amount> shownAs(std::optional<double> value, Format format)
{
    return value ? std::optional(format(*value, usualDigits)) : std::nullopt;
}

/// The Pmax that the cameras would use at the separation tc1.
std::optional<double> triedPMax(const Solution& solution)
{
    const std::optional<double> tc1 = separationLimitsOf(solution).tc1;
    if (!tc1) {
        return std::nullopt;
    }
    CameraRig rig = rigOf(solution);
    rig.tc = *tc1;
    const Parameters& given = solution.parameters;
    return rig.axisParallax(given.zFar) * viewWidth(given, given.zNear);
}

/// The lengths of the cameras' construction.
std::optional<double> lengthOf(Quantity quantity, const Solution& solution)
{
    using enum Quantity;
    const Parameters& given = solution.parameters;
    switch (quantity) {
    case BudgetMin:
        return solution.budgetMin;
    case BudgetMax:
        return solution.budgetMax;
    case PMin:
        return solution.pMin;
    case PMax:
        return solution.pMax;
    case Hit:
        return solution.hit;
    case ProbeParallax:
        return solution.probeParallax;
    case ParallaxNear:
        return solution.parallaxNear;
    case ParallaxFar:
        return solution.parallaxFar;
    case PerceivedDistance:
        return solution.probePerceivedDistance;
    case NearWidth:
        return viewWidth(given, given.zNear);
    case ZpsWidth:
        return viewWidth(given, solution.zZps);
    case GapZps:
    case PMinUsed:
        return solution.pMinUsed;
    case PMaxUsed:
        return solution.pMaxUsed;
    case GapFar:
        return solution.pMinUsed + solution.pMaxUsed;
    case GapProbe:
        return solution.probeParallax ? std::optional(*solution.probeParallax / given.screenWidth *
                                                      viewWidth(given, solution.zZps))
                                      : std::nullopt;
    case Tc1:
        return separationLimitsOf(solution).tc1;
    case Tc2:
        return separationLimitsOf(solution).tc2;
    case PMaxTried:
        return triedPMax(solution);
    case ImageLeft:
        return solution.hit / 2;
    case ImageRight:
        return -solution.hit / 2;
    case ClipShift:
        return rigOf(solution).shiftAt(solution.mono.frustum.clipNear) / 2;
    default:
        return std::nullopt;
    }
}

/// The numbers that OpenGL is given.
std::optional<double> argumentOf(Quantity quantity, const Solution& solution)
{
    using enum Quantity;
    switch (quantity) {
    case WindowTop:
        return solution.mono.frustum.top;
    case WindowRight:
        return solution.mono.frustum.right;
    case LeftEyeLeft:
        return solution.left.frustum.left;
    case LeftEyeRight:
        return solution.left.frustum.right;
    case RightEyeLeft:
        return solution.right.frustum.left;
    case RightEyeRight:
        return solution.right.frustum.right;
    case LeftMove:
        return solution.left.view[3][0];
    case RightMove:
        return solution.right.view[3][0];
    default:
        return std::nullopt;
    }
}

/// What toe-in and the viewer make of the probe.
std::optional<Amount> viewingValueOf(Quantity quantity, const Solution& solution)
{
    using enum Quantity;
    const Parameters& given = solution.parameters;
    const double widthScale = given.screenWidth / viewWidth(given, solution.zZps);
    switch (quantity) {
    case ToeAngle:
        return angle(glm::degrees(std::atan2(solution.left.view[2][0], solution.left.view[0][0])));
    case DepthLeft:
    case DepthRight:
        return depth(rigOf(solution).depthOf(quantity == DepthLeft ? Eye::Left : Eye::Right,
                                             probeOf(given)));
    case VerticalParallax:
        return shownAs(solution.probeVerticalParallax, length);
    case MeanImage:
        if (const auto images = imagesOf(solution, probeOf(given))) {
            return length(images->mean.x);
        }
        return std::nullopt;
    case PerceivedX:
        return shownAs(solution.probePerceivedX, length);
    case Vergence:
        return shownAs(solution.probeVergence, angle);
    case FocusConflict:
        return shownAs(solution.probeFocusConflict, [](double value, int digits) {
            return Amount{value, units::dioptre, digits};
        });
    case WidthScale:
        return number(widthScale);
    case DepthScale:
        return solution.roundness ? std::optional(number(*solution.roundness * widthScale))
                                  : std::nullopt;
    case Roundness:
        return shownAs(solution.roundness, number);
    case RoundTc:
        return length(roundSeparationOf(solution));
    case DivergenceWidth:
        return shownAs(solution.divergenceWidth, length);
    case TrueFov:
        return angle(screenFieldOfView(given));
    default:
        return std::nullopt;
    }
}

std::optional<Amount> depthValueOf(Quantity quantity, const Solution& solution)
{
    using enum Quantity;
    const glm::dmat4& projection = solution.mono.projection;
    const std::optional<double> stored = solution.probeWindowDepth;
    switch (quantity) {
    case ScaleX:
        return number(projection[0][0]);
    case ScaleY:
        return number(projection[1][1]);
    case DepthFactor:
        return number(projection[2][2]);
    case DepthOffset:
        return Amount{projection[3][2], units::metre};
    case WindowDepth:
        return shownAs(stored, number);
    case BitsLost:
        return number(solution.depthBitsLost);
    case StorageStep:
        return stored ? std::optional(number(storageStep(solution.parameters.depthFormat, *stored)))
                      : std::nullopt;
    case DepthStep:
        return shownAs(solution.probeDepthStep, length);
    default:
        return viewingValueOf(quantity, solution);
    }
}

std::optional<Amount> plainValueOf(Quantity quantity, const Solution& solution)
{
    if (const ParameterSpec* spec = findParameter(specOf(quantity).key)) {
        return shownValue(*spec, solution);
    }
    if (quantity == Quantity::Aspect) {
        return number(aspectOf(solution.parameters));
    }
    if (const auto argument = argumentOf(quantity, solution)) {
        return Amount{*argument, units::metre};
    }
    const std::optional<double> metres = lengthOf(quantity, solution);
    if (!metres) {
        return depthValueOf(quantity, solution);
    }
    // In the unit of the eyes' spacing, which they are held against.
    const bool isOnScreen = quantity == Quantity::ProbeParallax ||
                            quantity == Quantity::ParallaxNear || quantity == Quantity::ParallaxFar;
    return isOnScreen && std::abs(*metres) < 1
               ? Amount{screenParallax(*metres).value, units::millimetre}
               : length(*metres);
}

} // namespace

std::optional<Amount> valueOf(Quantity quantity, const Solution& solution)
{
    const std::optional<Amount> amount = plainValueOf(quantity, solution);
    return amount ? std::optional(amountOf(quantity, *amount)) : std::nullopt;
}

Message stated(Quantity quantity, const Solution& solution)
{
    const std::optional<Amount> amount = valueOf(quantity, solution);
    return amount ? stated(quantity, *amount) : pattern("%1").with(quantity);
}

} // namespace parallax
