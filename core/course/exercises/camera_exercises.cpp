#include "core/course/exercises/kinds.h"

namespace parallax {

namespace {

/// Returns automatic cameras with round numbers for budgets, planes and widths. The budgets differ.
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
                  x[BudgetMax] * x[ScreenWidth] / x[NearWidth]}},
                {phrase("A parallax takes the same share of the width on the screen and on the "
                        "near plane."),
                 phrase("The share on the screen is {budget_max}/{screen_width}. Take that share "
                        "of {near_width}."),
                 hintOnUnits()})},
        {x.step(phrase("The picture on the near plane is scaled to fill the screen, so a parallax "
                       "is the same share of both widths."),
                FigureId::ScreenToFrustum, "same-share"),
         x.step(phrase("Taking that share of the view's width gives the allowance."),
                FigureId::ScreenToFrustum, "allowance-behind")},
        x.at(FigureId::ScreenToFrustum, "same-share"),
        x.at(FigureId::ScreenToFrustum, "allowance-behind")};
}

Exercise drawCameras(Dice& dice)
{
    using enum Quantity;
    const Example x(roundScene(dice));
    const double perAllowance = x[ZFar] / (x[ZFar] - x[ZNear]);
    const Message budgetSign = phrase(
        "{p_min} was given the sign of {budget_min}. An allowance is a size, and never negative.");
    return {
        phrase("A scene runs from {z_near} to {z_far}, and the view is {near_width} wide on "
               "the near plane. The screen, {screen_width} wide, may show parallax from "
               "{budget_min} to {budget_max}, and all of that is to be used."),
        x.givens({ZNear, ZFar, NearWidth, ScreenWidth, BudgetMin, BudgetMax}),
        {x.part(
             phrase("Find the separation {tc}."), Tc, units::centimetre,
             {screenForNearPlane(perAllowance * (x[BudgetMax] - x[BudgetMin])),
              halfForWhole(x[Tc] / 2),
              wholeForHalf(2 * x[Tc]),
              {"budget-sign", budgetSign, perAllowance * (x[PMax] - x[PMin])}},
             {phrase("The budgets are lengths on the screen. Carry both to the near plane first."),
              phrase("Multiply the size of each budget by {near_width}/{screen_width}. That gives "
                     "{p_min} and {p_max}, and both are positive."),
              phrase("Now use {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), with every "
                     "length in metres.")}),
         x.part(phrase("Find the depth {z_zps} with zero parallax."), ZZps, units::metre,
                {screenForNearPlane(x[ZNear] * x[Tc] / (x[Tc] + x[BudgetMin])),
                 halfForWhole(x[ZNear] * x[Tc] / (x[Tc] - (2 * x[PMin]))),
                 {"budget-sign", budgetSign, x[ZNear] * x[Tc] / (x[Tc] + x[PMin])}},
                {phrase("Rays to {z_zps} cross the near plane {p_min} apart. You need {tc} and "
                        "{p_min} from the first part."),
                 phrase("Use {z_zps} = {z_near}·{tc}/({tc} − {p_min}), with {tc} and {p_min} in "
                        "one unit.")})},
        {x.step(phrase("First we carry the budget behind the screen to the near plane, where it "
                       "takes the same share of the width."),
                FigureId::ScreenToFrustum, "allowance-behind"),
         x.step(phrase("We carry the budget in front in the same way. An allowance is a size, so "
                       "its minus sign is dropped."),
                FigureId::ScreenToFrustum, "allowance-in-front"),
         x.step(phrase("The rays to the farthest point may cross the near plane as far apart as "
                       "both allowances together. Similar triangles then give the separation."),
                FigureId::Separation, "result"),
         x.step(phrase("The rays that cross the near plane {p_min} apart meet at the depth with "
                       "zero parallax. It lies between {z_near} and {z_far}, as it should."),
                FigureId::ZeroParallax, "result")},
        x.at(FigureId::Separation, "similar-triangles"),
        x.at(FigureId::Separation, "result")};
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
                    isFront ? 0 : 1,
                    {phrase("Each side of the budget allows a separation of its own. Work out "
                            "both, and compare them."),
                     phrase("The limit in front is {tc1} = {p_min}·{z_zps}/({z_zps} − {z_near})."),
                     phrase("The limit behind is {tc2} = "
                            "{p_max}·{z_zps}·{z_far}/({z_near}·({z_far} − {z_zps})).")}),
         x.part(phrase("Find the widest separation {tc} that keeps both limits."), Tc,
                units::centimetre, slips,
                {phrase("A separation keeps both limits only if it is no wider than {tc1} and no "
                        "wider than {tc2}."),
                 phrase("Take the smaller of the two that you worked out for the first part.")})},
        {x.step(phrase("First we find the separation at which the nearest point uses the whole "
                       "allowance in front."),
                FigureId::FixedPlane, "limit-in-front"),
         x.step(phrase("Then we find the separation at which the farthest point uses the whole "
                       "allowance behind."),
                FigureId::FixedPlane, "limit-behind"),
         x.step(isFront ? phrase("The limit in front is the smaller, so it decides the separation.")
                        : phrase("The limit behind is the smaller, so it decides the separation."),
                FigureId::FixedPlane, "smaller-limit")},
        x.at(FigureId::FixedPlane),
        x.at(FigureId::FixedPlane, "smaller-limit")};
}

Exercise drawRigFromCalls(Dice& dice)
{
    using enum Quantity;
    Parameters given;
    given.mode = Mode::Manual;
    given.tc = dice.among({4, 8, 12, 16, 20}) / 100;
    given.zNear = dice.among({0.5, 0.8, 1.2});
    given.zZps = given.zNear * dice.among({2, 4, 5});
    given.zFar = 3 * given.zZps;
    const Example x(withViewWidth(given, given.zNear * dice.among({0.5, 0.8, 1}), given.zNear));
    const Symbols s = x.symbols();
    return {
        phrase("For the left eye, a program moves the scene by {left_move}. It gives glFrustum the "
               "edges {left_eye_left} and {left_eye_right}, on a near clip plane at {clip_near}. "
               "The right eye is the mirror image."),
        x.givens({LeftMove, LeftEyeLeft, LeftEyeRight, ClipNear}),
        {x.part(phrase("Find the whole separation {tc}."), Tc, units::centimetre,
                {halfForWhole(x[Tc] / 2)},
                {phrase("The scene moves as far as the eye does, the other way."),
                 phrase("Each eye moves by half of {tc}.")}),
         x.part(
             phrase("Find the depth {z_zps} that has zero parallax."), ZZps, units::metre,
             {wholeForHalf(2 * x[ZZps]),
              {"sum",
               phrase(
                   "The two edges were added but not halved. The window's centre is their mean."),
               x[ZZps] / 2}},
             {phrase("The window's centre is the mean of its two edges. That is the shift "
                     "{clip_shift}."),
              phrase("Use {z_zps} = {left_move}·{clip_near}/{clip_shift}.")})},
        {{{}, phrase("Each eye steps aside by half the separation."), {{s(Tc), s(LeftMove) * 2}}},
         {{},
          phrase(
              "The window's centre is the mean of its two edges. That is the shift {clip_shift}."),
          {{s(ClipShift), (s(LeftEyeLeft) + s(LeftEyeRight)) / 2}}},
         {{},
          phrase("The line through that centre reaches the middle of the rig at the zero-parallax "
                 "plane."),
          {{s(ZZps), s(LeftMove) * s(ClipNear) / s(ClipShift)}}}},
        x.at(FigureId::Projection, "left-eye"),
        x.at(FigureId::Projection, "right-eye")};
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
          phrase("That is the mono camera's edge. The window has still to be shifted."), edge}},
        {phrase("Start from the window of a single camera. Its left edge is half of {near_width} "
                "to the left, so it is negative."),
         phrase("The left eye's window moves to the right, by half of {hit}."),
         phrase("So the edge is {hit}/2 − {near_width}/2, with both in metres.")});
    bound.tolerance = 0.005; // The shift is a small part of the width.
    return {
        phrase("Off-axis cameras {tc} apart have zero parallax at {z_zps}. The near clip plane is "
               "at {z_near}, where the view is {near_width} wide."),
        x.givens({Tc, ZZps, ZNear, NearWidth}),
        {x.part(phrase("Find the whole image shift {hit} on the near plane."), Hit,
                units::centimetre, {halfForWhole(x[Hit] / 2), {"plane", plane, x[Tc]}},
                {phrase("On the plane at {z_zps}, the two cameras' views are {tc} apart. On a "
                        "nearer plane the shift is smaller, in proportion to the depth."),
                 phrase("Use {hit} = {tc}·{z_near}/{z_zps}.")}),
         bound},
        {x.step(phrase("Each camera draws a point at {z_zps} off its centre by {tc}/2 times "
                       "{z_near}/{z_zps}, and the whole shift is twice that."),
                FigureId::Hit, "both-images"),
         {{},
          phrase(
              "The left eye's window is the mono camera's, moved to the right by half the shift."),
          {{s(LeftEyeLeft), (s(Hit) / 2) - (s(NearWidth) / 2)}}}},
        x.at(FigureId::Hit),
        x.at(FigureId::Projection, "left-eye")};
}

} // namespace parallax
