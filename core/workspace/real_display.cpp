#include "core/workspace/real_display.h"

#include "core/check/own_cameras.h"
#include "core/input/typed_number.h"
#include "core/input/typed_text.h"
#include "core/input/user_error.h"
#include "core/model/editing.h"
#include "core/model/validation.h"
#include "core/model/warnings.h"
#include "core/scene/photo_scene.h"

#include <algorithm>
#include <cmath>
#include <parallax/solve.h>

namespace parallax {
namespace {

constexpr auto displayWidthKey = "display/width";
constexpr auto safePicturesKey = "display/pictures";

Solution asShown(const Setup& setup, const Solution& solution)
{
    return asPictured(setup, withOwnCameras(setup, solution));
}

} // namespace

std::optional<double> RealDisplay::divergingParallax(const Solution& solution) const
{
    const Parameters& given = solution.parameters;
    const double parallax = std::max(solution.parallaxNear, solution.parallaxFar) *
                            width.value_or(0) / given.screenWidth;
    return parallax > given.ipd && given.display != DisplayKind::Headset ? std::optional(parallax)
                                                                         : std::nullopt;
}

std::optional<Setup> RealDisplay::safeSetup(const Setup& setup, const Solution& solution) const
{
    const std::optional<double> parallax =
        wantsSafePictures ? divergingParallax(asShown(setup, solution)) : std::nullopt;
    if (!parallax) {
        return std::nullopt;
    }
    Setup safe = setup;
    if (specOf(setup.scene).isPhoto()) {
        Photo& photo = safe.scene.photo;
        const double excess =
            (*parallax - (0.95 * setup.parameters.ipd)) / width.value() * photo.window().width();
        photo.shift = photo.shiftWithinCrop(
            photo.shift - ((setup.swapsEyes ? -1 : 1) * static_cast<int>(std::ceil(excess))));
        return safe;
    }
    if (safe.ownRig) {
        for (std::optional<double> left = parallax; left;
             left = divergingParallax(asShown(safe, solution))) {
            safe.ownRig->shownShare *= 0.98 * safe.parameters.ipd / *left;
        }
        return safe;
    }
    if (setup.parameters.display != DisplayKind::Screen) {
        safe.parameters.ipd =
            std::max(1e-3, 0.95 * setup.parameters.ipd * setup.parameters.ipd / *parallax);
        return safe;
    }
    safe.parameters = switchedTo(Mode::Manual, solution);
    // Parallax is proportional to tc, except with toe-in, which may need another iteration.
    for (std::optional<double> left = parallax; left;
         left = divergingParallax(solve(safe.parameters))) {
        safe.parameters.tc *= 0.98 * safe.parameters.ipd / *left;
    }
    return safe;
}

std::optional<Message> RealDisplay::remarkOn(const Solution& solution) const
{
    const std::optional<double> parallax = divergingParallax(solution);
    if (!parallax) {
        return std::nullopt;
    }
    const Message display = pattern("%1").with(length(width.value_or(0), 3));
    return wantsSafePictures ? phrase("Safe for your display, %1 wide: this picture's cameras "
                                      "stand closer together than the numbers say.")
                                   .with(display)
                             : phrase("Filling your display, %1 wide, this picture has %2 of "
                                      "parallax, and the eyes diverge.")
                                   .with(display)
                                   .with(Amount{*parallax, units::millimetre, 3});
}

std::optional<Message> RealDisplay::remarkOn(const Setup& setup, const Solution& solution) const
{
    std::optional<Message> remark = width ? remarkOn(asShown(setup, solution)) : std::nullopt;
    if (remark && wantsSafePictures && specOf(setup.scene).isPhoto()) {
        return phrase("Safe for your display, %1 wide: this photograph is shifted towards you.")
            .with(length(width.value(), 3));
    }
    return remark;
}

std::optional<Message> RealDisplay::signOfSafety(const Setup& setup) const
{
    return width && !specOf(setup.view).isMono && safeSetup(setup, solve(setup.parameters))
               ? std::optional(phrase("Made safe for a screen %1 wide").with(length(*width, 3)))
               : std::nullopt;
}

Message RealDisplay::allClearOn(const Solution& solution) const
{
    return divergingParallax(solution)
               ? phrase("Within budget on a screen %1 wide, but your display is wider.")
                     .with(length(solution.parameters.screenWidth, 3))
               : allClear(solution);
}

RealDisplay typedDisplay(std::string_view width, bool wantsSafePictures, const Wording& wording)
{
    if (normalisedInput(width).empty()) {
        return {true};
    }
    const double metres = parseNumber(width, Measure::Length, fieldContext(units::metre, wording));
    if (const auto refusal = checkNumber(parameterOf(Quantity::ScreenWidth), metres)) {
        throw BadInput(refusal->reason);
    }
    return {true, metres, wantsSafePictures};
}

RealDisplay recalledDisplay(const Storage& storage)
{
    try {
        const std::optional<std::string> width = storage.read(displayWidthKey);
        return width ? typedDisplay(*width, storage.read(safePicturesKey) != "unchanged", {})
                     : RealDisplay();
    } catch (const BadInput&) {
        return {};
    }
}

void rememberDisplay(const Storage& storage, const RealDisplay& display)
{
    storage.write(displayWidthKey, display.width ? formatLiteral(*display.width, 12) : "");
    storage.write(safePicturesKey, display.wantsSafePictures ? "safe" : "unchanged");
}

} // namespace parallax
