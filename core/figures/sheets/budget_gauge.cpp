#include "core/figures/sheets/budget_gauge.h"

#include "core/check/own_cameras.h"
#include "core/drawing/sketch.h"
#include "core/photo/photo_depth.h"
#include "core/scene/photo_scene.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

Figure gaugeOf(const Solution& solution, bool areEndsKnown, double width, const Typesetter& type,
               double textSize)
{
    Sketch sketch({width, budgetGaugeHeight(textSize)}, type, textSize);
    const double unit = sketch.unit();
    const double y = 30 * unit;
    const double reach =
        std::max({1.6 * -solution.budgetMin, 1.6 * solution.budgetMax,
                  1.2 * std::abs(solution.parallaxNear), 1.2 * std::abs(solution.parallaxFar)});
    const auto xOf = [&](double parallax) { return width * (1 + (parallax / reach)) / 2; };
    const auto band = [&](double from, double to, double halfHeight, Fill fill) {
        if (from < to) {
            const double half = halfHeight * unit;
            sketch.area(Rect{xOf(from), y - half, xOf(to), y + half}.corners(), fill);
        }
    };
    band(-reach, solution.budgetMin, 8, {Ink::Alert, 0.17});
    band(solution.budgetMax, reach, 8, {Ink::Alert, 0.17});
    band(solution.budgetMin, solution.budgetMax, 8, {Ink::Screen, 0.2});
    const auto [least, most] = std::minmax(solution.parallaxNear, solution.parallaxFar);
    band(least, most, 3, {Ink::Alert});
    band(std::max(least, solution.budgetMin), std::min(most, solution.budgetMax), 3.1,
         {Ink::Screen});
    sketch.reserve({0, y - (9 * unit), width, y + (9 * unit)});

    // `way` is the side, −1 or +1, to which a label leans when it cannot be centred.
    const auto name = [&](double parallax, const TextBox& text, Ink ink, double down, double way,
                          bool isNeeded) {
        const Point anchor(xOf(parallax), y + (down * 11 * unit));
        const double vertical = (1 - down) / 2;
        sketch.label({text,
                      ink,
                      {{anchor, {0.5, vertical}},
                       {anchor + Point(way * 3 * unit, 0), {(1 - way) / 2, vertical}}},
                      isNeeded ? std::optional(anchor) : std::nullopt});
    };
    const auto used = [&](double parallax, const Message& what) {
        return stacked(
            {sketch.text(pattern("%1").with(screenParallax(parallax))), sketch.text(what)}, 0.5);
    };
    if (areEndsKnown) {
        TextBox left = used(solution.parallaxNear, phrase("nearest"));
        TextBox right = used(solution.parallaxFar, phrase("farthest"));
        if (solution.parallaxNear > solution.parallaxFar) {
            std::swap(left, right);
        }
        // If the two labels are close, they are pushed apart and kept in the order of their ends.
        const double scale = 2 * reach / width;
        const double apart = scale * (((left.width + right.width) / 2) + (8 * unit));
        const double rightmost = reach - (scale * right.width / 2);
        const double leftAt =
            std::max((scale * left.width / 2) - reach,
                     std::min({least, (least + most - apart) / 2, rightmost - apart}));
        name(leftAt, left, Ink::Text, 1, -1, true);
        name(std::max(most, leftAt + apart), right, Ink::Text, 1, 1, true);
    }
    name(0, used(0, phrase("screen")), Ink::Muted, 1, 1, false);
    sketch.line({{xOf(0), y - (10 * unit)}, {xOf(0), y + (10 * unit)}}, {Ink::Text, 1.2});

    const double ipd = solution.parameters.ipd;
    const auto limit = [&](Quantity quantity, double parallax, Ink ink, double way) {
        sketch.line({{xOf(parallax), y - (8 * unit)}, {xOf(parallax), y + (8 * unit)}}, {ink, 1.2},
                    quantity);
        Amount amount = screenParallax(parallax);
        amount.showsPlus = quantity != Quantity::Ipd;
        const TextBox text = sketch.text(stated(quantity, amount));
        // The labels of two limits that are close together are pushed apart.
        const bool leans = way > 0 && std::abs(xOf(ipd) - xOf(solution.budgetMax)) < text.width;
        const double lean = (quantity == Quantity::Ipd) == (ipd < solution.budgetMax) ? -1 : 1;
        name(parallax + (leans ? lean * text.width * reach / width : 0), text, ink, -1, way, false);
    };
    limit(Quantity::BudgetMin, solution.budgetMin, Ink::Muted, -1);
    limit(Quantity::BudgetMax, solution.budgetMax, Ink::Muted, 1);
    if (ipd < reach) {
        limit(Quantity::Ipd, ipd, Ink::Alert, 1);
    }
    if (solution.probeParallax) {
        sketch.marker({{xOf(*solution.probeParallax), y},
                       markerRadius::probe,
                       {},
                       Stroke{Ink::Text, lineWidth::probeRing},
                       false,
                       Quantity::ProbeParallax});
    }
    return std::move(sketch).finish();
}

} // namespace

Figure buildBudgetGauge(const Solution& solution, double width, const Typesetter& type,
                        double textSize)
{
    return gaugeOf(solution, true, width, type, textSize);
}

Figure buildBudgetGauge(const Setup& setup, const Solution& planned, double width,
                        const Typesetter& type, double textSize)
{
    return gaugeOf(asPictured(setup, withOwnCameras(setup, planned)),
                   !specOf(setup.scene).isPhoto() || spreadOf(setup.scene.photo), width, type,
                   textSize);
}

} // namespace parallax
