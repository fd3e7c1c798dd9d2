#include "core/exercise/kinds.h"

namespace parallax {

namespace {

/// Automatic cameras, with round budgets, planes and widths. The two budgets differ.
Parameters roundScene(Dice& dice)
{
    const double width = dice.among({0.5, 0.6, 0.8, 1, 1.2});
    const double front = dice.among({8, 12, 16, 20}) / 1000;
    Parameters given = screenWithBudget(width, -front, dice.among({10, 15, 18, 24}) / 1000);
    given.zNear = dice.among({1, 1.5, 2, 3, 4});
    given.zFar = given.zNear * dice.among({3, 4, 5, 6, 10});
    return withViewWidth(given, width * dice.among({1.5, 2.5, 3, 4}), given.zNear);
}

} // namespace

Exercise drawAllowance(Dice& dice)
{
    using enum Quantity;
    const Example x(roundScene(dice));
    return {
        phrase("A screen {screen_width} wide may show the parallax {budget_max} behind it. On the "
               "near plane, the camera's view is {near_width} wide."),
        x.givens({ScreenWidth, BudgetMax, NearWidth}),
        {x.part(phrase("Find the allowance {p_max} on the near plane."), PMax, units::centimetre,
                {screenForNearPlane(x[BudgetMax]),
                 halfForWhole(x[PMax] / 2),
                 {"inverted",
                  phrase("The ratio is upside down. The wider picture has the longer parallax."),
                  x[BudgetMax] * x[ScreenWidth] / x[NearWidth]}})},
        phrase("A parallax takes the same share of the width on the screen and on the near plane."),
        {x.step("screen-to-frustum", 2), x.step("screen-to-frustum", 3)},
        x.at("screen-to-frustum", 2),
        x.at("screen-to-frustum", 3)};
}

Exercise drawCameras(Dice& dice)
{
    using enum Quantity;
    const Example x(roundScene(dice));
    const double perAllowance = x[ZFar] / (x[ZFar] - x[ZNear]);
    const Message budgetSign = phrase(
        "{p_min} was given the sign of {budget_min}. An allowance is a size, and never negative.");
    return {phrase("A scene runs from {z_near} to {z_far}, and the view is {near_width} wide on "
                   "the near plane. The screen, {screen_width} wide, may show parallax from "
                   "{budget_min} to {budget_max}, and all of that is to be used."),
            x.givens({ZNear, ZFar, NearWidth, ScreenWidth, BudgetMin, BudgetMax}),
            {x.part(phrase("Find the separation {tc}."), Tc, units::centimetre,
                    {screenForNearPlane(perAllowance * (x[BudgetMax] - x[BudgetMin])),
                     halfForWhole(x[Tc] / 2),
                     wholeForHalf(2 * x[Tc]),
                     {"budget-sign", budgetSign, perAllowance * (x[PMax] - x[PMin])}}),
             x.part(phrase("Find the depth {z_zps} with zero parallax."), ZZps, units::metre,
                    {screenForNearPlane(x[ZNear] * x[Tc] / (x[Tc] + x[BudgetMin])),
                     halfForWhole(x[ZNear] * x[Tc] / (x[Tc] - (2 * x[PMin]))),
                     {"budget-sign", budgetSign, x[ZNear] * x[Tc] / (x[Tc] + x[PMin])}})},
            phrase("Carry both budgets to the near plane first. Rays to {z_far} cross it {p_min} + "
                   "{p_max} apart, and rays to {z_zps} cross it {p_min} apart."),
            {x.step("screen-to-frustum", 3), x.step("screen-to-frustum", 4),
             x.step("separation", 5), x.step("zero-parallax", 3)},
            x.at("separation", 4),
            x.at("separation", 5)};
}

Exercise drawBindingLimit(Dice& dice)
{
    using enum Quantity;
    Parameters given = roundScene(dice);
    given.mode = Mode::FixedZps;
    given.zpsFraction =
        given.zNear * dice.among({0.2, 0.4, 0.5, 1, 1.5}) / (given.zFar - given.zNear);
    const Example x(given);
    const bool isFront = x[Tc1] < x[Tc2];
    const Message larger = phrase("That side would allow the wider separation, which breaks the "
                                  "other side's limit. The smaller one binds.");
    std::vector<Slip> slips{{"larger", larger, isFront ? x[Tc2] : x[Tc1]}, halfForWhole(x[Tc] / 2)};
    if (const double shortForm = x[PMax] * x[ZFar] / (x[ZFar] - x[ZNear]); shortForm < x[Tc1]) {
        slips.push_back(
            {"short-form",
             phrase("That is the short form of {tc2}, which holds only where {z_zps} = {z_near}."),
             shortForm});
    }
    return {
        phrase("A scene runs from {z_near} to {z_far}, and {z_zps} must lie on the screen. The "
               "allowances on the near plane are {p_min} in front and {p_max} behind."),
        x.givens({ZNear, ZFar, ZZps, PMin, PMax}),
        {choicePart(phrase("Which limit decides the separation?"),
                    {{phrase("The limit in front"), larger}, {phrase("The limit behind"), larger}},
                    isFront ? 0 : 1),
         x.part(phrase("Find the widest separation {tc} that keeps both limits."), Tc,
                units::centimetre, slips)},
        phrase("Work out {tc1} from {p_min} and {tc2} from {p_max}, and take the smaller."),
        {x.step("fixed-plane", 2), x.step("fixed-plane", 4), x.step("fixed-plane", 5)},
        x.at("fixed-plane"),
        x.at("fixed-plane", 5)};
}

Exercise drawFrustumBounds(Dice& dice)
{
    using enum Quantity;
    Parameters given;
    given.mode = Mode::Manual;
    given.tc = dice.among({6, 8, 10, 12, 15, 20}) / 100;
    given.zNear = dice.among({0.5, 0.6, 0.8, 1});
    given.zZps = given.zNear * dice.among({1.5, 2.5, 3, 4});
    given.zFar = 3 * given.zZps;
    const Example x(withViewWidth(given, given.zNear * dice.among({0.5, 0.8, 1}), given.zNear));
    const Symbols s = x.symbols();
    const double edge = -x[NearWidth] / 2;
    const Message plane = phrase("That shift belongs on the zero-parallax plane, which stands for "
                                 "the screen. Carry it to the near plane, by {z_near}/{z_zps}.");
    Part bound = x.part(
        phrase(
            "Find the left edge {left_eye_left} of the left eye's window, as glFrustum takes it."),
        LeftEyeLeft, units::metre,
        {wholeForHalf(edge + x[Hit]),
         {"plane", plane, edge + (x[Tc] / 2)},
         {"reversed",
          phrase("The window was shifted the wrong way. The left eye's moves right, towards the "
                 "other eye."),
          edge - (x[Hit] / 2)},
         {"unshifted",
          phrase("That is the mono camera's edge. The window has still to be shifted."), edge}});
    bound.tolerance = 0.005; // The shift is a small part of the width.
    return {
        phrase("Off-axis cameras {tc} apart have zero parallax at {z_zps}. The near clip plane is "
               "at {z_near}, where the view is {near_width} wide."),
        x.givens({Tc, ZZps, ZNear, NearWidth}),
        {x.part(phrase("Find the whole image shift {hit} on the near plane."), Hit,
                units::centimetre, {halfForWhole(x[Hit] / 2), {"plane", plane, x[Tc]}}),
         bound},
        phrase("The shift is {tc} at {z_zps}, and in proportion to depth on any other plane. Each "
               "eye's "
               "window moves by half of it, towards the other eye."),
        {x.step("hit", 2),
         {phrase(
              "The left eye's window is the mono camera's, moved to the right by half the shift."),
          {{s(LeftEyeLeft), (s(Hit) / 2) - (s(NearWidth) / 2)}}}},
        x.at("hit"),
        x.at("projection", 2)};
}

} // namespace parallax
