#include "core/figures/overview/your_rig.h"

#include "core/check/diagnosis.h"
#include "core/figures/parts/plan_parts.h"
#include "core/figures/parts/scale_note.h"

#include <algorithm>

namespace parallax {
namespace {

/// Multiplies every difference between the two cameras by `factor`.
PinholePair spreadApart(PinholePair pair, double factor)
{
    const Pinhole middle = middleOf(pair);
    glm::dvec3 turn = turnBetween(pair) * (factor - 1) / 2.0;
    for (Pinhole& eye : pair) {
        turn = -turn;
        eye = eye.turned(turn);
        eye.place = glm::mix(middle.place, eye.place, glm::dvec3(factor, 1, 1));
        eye.shear.x = glm::mix(middle.shear.x, eye.shear.x, factor);
    }
    return pair;
}

Message valuesOf(const PinholePair& pair)
{
    const std::optional<double> plane = zeroParallaxDepthOf(pair);
    return pattern("%1, %2")
        .with(stated(
            Quantity::Tc,
            length(roundedToResolution(glm::distance(pair[0].place, pair[1].place), 1e-6), 3)))
        .with(plane ? stated(Quantity::ZZps, depth(*plane, 3))
                    : phrase("no depth has zero parallax"));
}

/// Writes a line of the key, and moves the top of the frame below it.
void addKeyLine(Sketch& sketch, const Message& text, Ink ink, Font font = Font::Text)
{
    Rect frame = sketch.frame();
    const double margin = clearance::frameMargin * sketch.unit();
    const TextBox box =
        sketch.type().paragraph(text, sketch.textSize(), frame.width() - (2 * margin), 0, font);
    frame.top =
        sketch.fixedLabel(box, ink, {{frame.left + margin, frame.top + (margin / 3)}, {0, 0}})
            .bottom;
    sketch.setFrame(frame);
}

void drawKey(Sketch& sketch, const Diagnosis& found, bool isOwn)
{
    std::vector<Message> names;
    names.reserve(found.faults.size());
    for (const Fault fault : found.faults) {
        names.push_back(found.nameOf(fault));
    }
    if (isOwn) {
        addKeyLine(sketch, names.empty() ? phrase("No fault was found.") : joined(names, " · "),
                   names.empty() ? Ink::Screen : Ink::Alert, Font::Bold);
    }
    addKeyLine(sketch,
               (isOwn ? phrase("Yours, in colour: %1") : phrase("The lab's, in colour: %1"))
                   .with(valuesOf(found.own)),
               Ink::Text);
    addKeyLine(sketch, phrase("Correct, in grey: %1").with(valuesOf(found.correct)), Ink::Muted);
}

} // namespace

void drawYourRig(Sketch& sketch, const FigureRequest& request)
{
    const Solution& solution = request.solution;
    const Assignment assignment = assignmentOf(solution.parameters);
    const Diagnosis found =
        request.setup.ownRig
            ? diagnose(*request.setup.ownRig, solution.parameters)
            : Diagnosis{.own = {pinholeOf(solution.left), pinholeOf(solution.right)},
                        .correct = assignment.rig.eyes()};
    const Pinhole middle = middleOf(found.correct);
    const double plane = zeroParallaxDepthOf(found.correct).value_or(assignment.nearest);
    const double ownPlane = zeroParallaxDepthOf(found.own).value_or(plane);
    const double top = 1.15 * std::clamp(ownPlane, plane, 2.1 * plane);
    const double width = 2 * plane * middle.halfSize.x;
    const double separation = std::max(
        {found.separation(), std::abs(found.correct[1].place.x - found.correct[0].place.x), 1e-9});
    const double factor = roundFactorBelow(std::clamp(0.4 * width / separation, 1.0, 1000.0));

    drawKey(sketch, found, request.setup.ownRig.has_value());
    drawFootnote(sketch,
                 scaleNote(factor, 1,
                           glm::length(turnBetween(found.own)) > 1e-4 ? Rig::ToeIn : Rig::OffAxis));
    const double unit = sketch.unit();
    Rect frame = sketch.frame();
    frame.top += 6 * unit;
    sketch.setFrame(frame);
    const Rect room{frame.left, frame.top, frame.right, frame.bottom - (16 * unit)};
    const double aside = middle.shear.x * plane;
    const double scale =
        std::min(std::max(room.height(), unit) / top,
                 room.width() / (1.3 * std::max(width, (width / 2) + std::abs(aside))));
    const Viewport viewport = request.panZoom(
        Viewport{{room.centre().x - (scale * aside / 2), room.centre().y + (scale * top / 2)},
                 glm::dvec2(scale)});
    const auto at = [&](const glm::dvec3& point) {
        return viewport.toCanvas(point.x - middle.place.x, middle.place.z - point.z);
    };
    const auto drawFrustum = [&](const Pinhole& eye, double windowDepth, Stroke stroke,
                                 double windowWidth, double lift) {
        const auto edgeAt = [&](double side, double depth) {
            return at(eye.pointAt({side, -eye.shear.y / eye.halfSize.y}, depth));
        };
        for (const double side : {-1.0, 1.0}) {
            sketch.line({at(eye.place), edgeAt(side, top)}, stroke);
        }
        stroke.width = windowWidth;
        sketch.line(
            {edgeAt(-1, windowDepth) + Point(0, lift), edgeAt(1, windowDepth) + Point(0, lift)},
            stroke);
    };
    for (const Pinhole& eye : spreadApart(found.correct, factor)) {
        drawFrustum(eye, plane, {Ink::Faint, 5}, 11, 0);
        sketch.marker({at(eye.place), 5, {Ink::Idle}, std::nullopt});
    }
    const PinholePair own = spreadApart(found.own, factor);
    for (const auto& [eye, camera] : {std::pair(Eye::Left, own[0]), {Eye::Right, own[1]}}) {
        drawFrustum(camera, ownPlane <= top ? ownPlane : plane, strokeOf(eye, lineWidth::ray), 3,
                    (eye == Eye::Left ? -1.6 : 1.6) * unit);
    }
    Plan{sketch, viewport, solution}.eyes(at(own[0].place), at(own[1].place), Quantity::Tc);
}

} // namespace parallax
