#include "core/check/slips.h"

#include "core/model/own_eyes.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

RigSlip scaling(Fault fault, bool isUsual, double separation, double shift)
{
    return {fault, isUsual, false, [=](SharedWindow& plan, double) {
                plan.baseline *= separation;
                plan.nearness *= shift;
            }};
}

RigSlip withHalfAngle(bool isUsual, double radians)
{
    return {Fault::DegreesAsRadians, isUsual, false, [=](SharedWindow& plan, double) {
                plan.middle.halfSize *= std::tan(radians) / plan.middle.halfSize.y;
            }};
}

/// `shearFollows` is for a program that shifts its finished projection by a share of the picture.
RigSlip stretching(bool isUsual, int axis, bool shearFollows)
{
    return {Fault::WrongAspect,
            isUsual,
            true,
            {},
            [=](PinholePair& eyes, const SharedWindow&, double amount) {
                for (Pinhole& eye : eyes) {
                    eye.halfSize[axis] /= 1 + amount;
                    eye.shear[axis] /= shearFollows ? 1 + amount : 1;
                }
            }};
}

/// The cameras turn towards the window's centre. If `hasAmount`, they may turn more or less.
RigSlip toeingIn(bool hasAmount, bool keepsShift)
{
    return {Fault::ToeIn,
            !hasAmount && !keepsShift,
            hasAmount,
            {},
            [=](PinholePair& eyes, const SharedWindow& plan, double amount) {
                for (Pinhole& eye : eyes) {
                    const double aside = eye.place.x - plan.middle.place.x;
                    eye = eye.turned(
                        {0, std::atan(aside * std::abs(std::abs(plan.nearness) + amount)), 0});
                    eye.shear = keepsShift ? eye.shear : plan.middle.shear;
                }
            }};
}

void addVerticalOffsets(std::vector<RigSlip>& slips)
{
    using Lift = void (*)(Pinhole& eye, double amount);
    for (const Lift lift : std::array<Lift, 3>{
             [](Pinhole& eye, double amount) { eye.place.y += amount; },
             [](Pinhole& eye, double amount) { eye.shear.y += amount; },
             [](Pinhole& eye, double amount) { eye = eye.turned({amount, 0, 0}); }}) {
        for (const glm::dvec2 shares : {glm::dvec2(-1, 1), glm::dvec2(1, 0), glm::dvec2(0, 1)}) {
            slips.push_back({Fault::VerticalOffset,
                             true,
                             true,
                             {},
                             [=](PinholePair& eyes, const SharedWindow&, double amount) {
                                 lift(eyes[0], shares.x * amount);
                                 lift(eyes[1], shares.y * amount);
                             }});
        }
    }
}

void addTrackingSlips(std::vector<RigSlip>& slips, const Parameters& given)
{
    const auto add = [&](Fault fault, bool isUsual,
                         const std::function<void(Pinhole&, const SharedWindow&)>& spoil) {
        slips.push_back({fault,
                         isUsual,
                         false,
                         {},
                         [spoil](PinholePair& eyes, const SharedWindow& plan, double) {
                             spoil(eyes[0], plan);
                             spoil(eyes[1], plan);
                         }});
    };
    add(Fault::OneFrustum, true, [](Pinhole& eye, const SharedWindow& plan) {
        eye.halfSize = plan.middle.halfSize;
        eye.shear = plan.middle.shear;
    });
    add(Fault::NoDivision, true, [](Pinhole& eye, const SharedWindow&) {
        eye.halfSize *= eye.place.z;
        eye.shear *= eye.place.z;
    });
    add(Fault::CameraTurned, true,
        [yaw = given.headYaw, roll = given.headRoll](Pinhole& eye, const SharedWindow&) {
            eye = eye.turned({0, glm::radians(yaw), 0}).turned({0, 0, glm::radians(roll)});
        });
    add(Fault::CameraTurned, false,
        [](Pinhole& eye, const SharedWindow&) { // It looks at the screen's centre.
            eye.axes =
                glm::mat3_cast(glm::quatLookAtRH(-glm::normalize(eye.place), glm::dvec3(0, 1, 0)));
        });
}

RigSlip swapping()
{
    return {
        Fault::EyesSwapped, true, false, {}, [](PinholePair& eyes, const SharedWindow&, double) {
            std::swap(eyes[0], eyes[1]);
        }};
}

} // namespace

std::vector<RigSlip> evidentSlips()
{
    std::vector<RigSlip> slips{scaling(Fault::NoHit, true, 1, 0),
                               scaling(Fault::HitReversed, true, 1, -1),
                               {Fault::DegreesAsRadians, true, false,
                                [](SharedWindow& plan, double) { plan.middle.halfSize *= -1; }},
                               toeingIn(false, false),
                               toeingIn(true, true)};
    addVerticalOffsets(slips);
    slips.push_back(swapping());
    return slips;
}

std::vector<RigSlip> slipsFor(const Assignment& assignment, const std::vector<double>& ownNears)
{
    using enum Fault;
    const Parameters& given = assignment.parameters;
    const bool isTrackedScreen = isKindOf(given.display, DisplayKind::Tracked);
    const bool isUsual = !isTrackedScreen;
    const double halfAngle = std::atan(assignment.rig.middle.halfSize.y);
    // A wrong separation may enter the shift too, or leave it as it should be.
    std::vector slips{scaling(SeparationDoubled, true, 2, 1),
                      scaling(SeparationDoubled, true, 2, 0.5),
                      scaling(SeparationHalved, true, 0.5, 1),
                      scaling(SeparationHalved, true, 0.5, 2),
                      scaling(NoHit, isUsual, 1, 0),
                      scaling(HitReversed, true, 1, -1),
                      scaling(HitDoubled, true, 1, 2),
                      scaling(HitHalved, true, 1, 0.5),
                      withHalfAngle(true, glm::degrees(halfAngle)),
                      withHalfAngle(false, glm::radians(halfAngle))};
    std::vector nears{assignment.clipNear};
    nears.insert(nears.end(), ownNears.begin(), ownNears.end());
    for (const double clipNear : assignment.rig.nearness > 0 ? nears : std::vector<double>()) {
        // The shift was taken on the zero-parallax plane, at a depth of 1, or at Znear.
        slips.push_back(scaling(HitNotScaled, clipNear == nears.front(), 1,
                                1 / assignment.rig.nearness / clipNear));
        slips.push_back(scaling(HitNotScaled, false, 1, 1 / clipNear));
        // The ratio of the two depths was taken upside down.
        slips.push_back(
            scaling(HitNotScaled, false, 1, std::pow(assignment.rig.nearness * clipNear, -2)));
        slips.push_back(scaling(HitNotScaled, false, 1, given.zNear / clipNear));
    }
    slips.insert(slips.end(),
                 {toeingIn(false, false), toeingIn(true, false), toeingIn(true, true)});
    if (isTrackedScreen) {
        addTrackingSlips(slips, given);
    }
    slips.insert(slips.end(), {stretching(true, 0, false), stretching(false, 0, true),
                               stretching(false, 1, false)});
    addVerticalOffsets(slips);
    slips.push_back(swapping());
    return slips;
}

bool canCoincide(Fault one, Fault other)
{
    using enum Fault;
    const auto areBothIn = [&](std::initializer_list<Fault> group) {
        return std::ranges::count(group, one) > 0 && std::ranges::count(group, other) > 0;
    };
    return one != other && !areBothIn({SeparationDoubled, SeparationHalved}) &&
           !areBothIn({ToeIn, NoHit, HitReversed, HitDoubled, HitHalved, HitNotScaled, OneFrustum});
}

} // namespace parallax
