#include "core/screens/check_report.h"

#include "core/format/csv_text.h"
#include "core/format/json_reading.h"
#include "core/input/matrix_reading.h"
#include "core/input/photo_reading.h"

#include <cmath>

namespace parallax::ui {
namespace {

Message valuesOfRig(const PinholePair& eyes, std::optional<double> clipNear,
                    std::optional<double> clipFar)
{
    const Diagnosis rig{.own = eyes};
    const std::optional<double> plane = zeroParallaxDepthOf(eyes);
    std::vector parts{
        stated(Quantity::Tc, length(roundedToResolution(rig.separation(), 1e-6), 3)),
        plane ? stated(Quantity::ZZps, depth(*plane, 3)) : phrase("no depth has zero parallax"),
        stated(Quantity::FovY, angle(rig.fovY(), 3)),
        stated(Quantity::Aspect, number(middleOf(eyes).halfSize.x / middleOf(eyes).halfSize.y, 3))};
    if (clipNear) {
        parts.push_back(stated(Quantity::ClipNear, depth(*clipNear, 3)));
        parts.push_back(clipFar ? stated(Quantity::ClipFar, depth(*clipFar, 3))
                                : phrase("no far clip plane"));
    }
    return joined(parts, ", ");
}

Message conventionsInWords(const Conventions& found)
{
    std::vector parts{found.isByRows ? phrase("printed by rows") : phrase("printed by columns"),
                      found.isLeftHanded ? phrase("left-handed") : phrase("right-handed"),
                      found.isDepthFromZero ? phrase("depth from 0 to 1")
                                            : phrase("depth from −1 to 1")};
    if (found.isDepthReversed) {
        parts.push_back(phrase("reversed depth"));
    }
    if (!found.clipFar) {
        parts.push_back(phrase("no far clip plane"));
    }
    if (found.isYDown) {
        parts.push_back(phrase("y downwards"));
    }
    return joined(parts, ", ");
}

Message causeOf(Fault fault, const Diagnosis& found)
{
    if (fault != Fault::Unexplained) {
        return specOf(fault).cause;
    }
    switch (found.oddity) {
    case Diagnosis::Oddity::OneCamera:
        return phrase("Both eyes stand in one place, so there is no depth. Move each aside by half "
                      "the separation.");
    case Diagnosis::Oddity::SceneClipped:
        return phrase("Part of the scene is not drawn. It lies in front of the near clip plane or "
                      "beyond the far one, or was left out.");
    case Diagnosis::Oddity::None:
        break;
    }
    return phrase("%1 Points are drawn up to %2 from where they belong.")
        .with(specOf(fault).cause)
        .with(Amount{found.pixelError, units::pixel, 3});
}

/// Says where to look in a rig that no slip explains.
std::vector<Message> cluesTo(const Diagnosis& found)
{
    std::vector<Message> clues;
    const auto stepOf = [](const PinholePair& eyes) {
        return glm::normalize((eyes[1].place - eyes[0].place) * middleOf(eyes).axes);
    };
    if (std::abs(glm::dot(stepOf(found.own), stepOf(found.correct))) < 0.995) {
        clues.push_back(
            phrase("The eyes do not stand side by side. Step along the camera's own x axis, not "
                   "the world's, and print the view matrix, not the camera's pose."));
    }
    const auto valuesOf = [](const PinholePair& eyes) {
        const glm::dvec2 window = middleOf(eyes).halfSize;
        return glm::dvec4(glm::distance(eyes[0].place, eyes[1].place),
                          zeroParallaxDepthOf(eyes).value_or(0), window.y, window.x / window.y);
    };
    const glm::dvec4 errors = glm::abs((valuesOf(found.own) / valuesOf(found.correct)) - 1.0);
    std::vector<Message> wrong;
    int index = 0;
    for (const Quantity quantity :
         {Quantity::Tc, Quantity::ZZps, Quantity::FovY, Quantity::Aspect}) {
        if (errors[index++] > 0.01) {
            wrong.push_back(pattern("%1").with(quantity));
        }
    }
    if (!wrong.empty()) {
        clues.push_back(
            phrase("Look first at the lines that use these, which are not as they should be: %1.")
                .with(joined(wrong, ", ")));
    }
    return clues;
}

CheckFinding findingOf(Fault fault, const Diagnosis& found, std::span<const Lesson> course)
{
    const FaultSpec spec = specOf(fault);
    const bool isUnfinished =
        fault == Fault::Unexplained && found.oddity == Diagnosis::Oddity::OneCamera;
    const FaultSpec remedy = isUnfinished ? specOf(Fault::SeparationHalved) : spec;
    const Lesson& lesson = rowWith(course, &Lesson::id, remedy.lessonId);
    const LessonStep& step = rowWith(lesson.steps, &LessonStep::id, remedy.stepId);
    CheckFinding finding{spec.code,
                         found.nameOf(fault),
                         {causeOf(fault, found)},
                         phrase("Lesson “%1”, step “%2”").with(lesson.title).with(titleOf(step)),
                         lesson.id,
                         static_cast<std::size_t>(&step - lesson.steps.data())};
    if (fault != Fault::Unexplained) {
        finding.paragraphs.push_back(phrase("How it looks: %1").with(spec.look));
    }
    if (fault == Fault::Unexplained && found.oddity == Diagnosis::Oddity::None) {
        std::ranges::move(cluesTo(found), std::back_inserter(finding.paragraphs));
    }
    const bool isOneSign = fault == Fault::HitReversed && found.faults.contains(Fault::EyesSwapped);
    finding.paragraphs.push_back(
        phrase("To mend it: %1")
            .with(isOneSign
                      ? phrase("Reverse only the sign of the cameras' sideways step, and leave the "
                               "windows as they are. That one sign causes both faults.")
                      : remedy.fix));
    return finding;
}

void addDoubts(CheckReport& report)
{
    const Diagnosis& found = report.diagnosis;
    if (found.conventions && found.conventions->isOrderAmbiguous) {
        report.facts.push_back(
            phrase("The numbers could be by rows too. State the order if they are."));
    }
    if (found.conventions && found.conventions->isDepthRangeAmbiguous) {
        report.facts.push_back(phrase("The numbers suit both depth ranges, which changes only the "
                                      "clip planes. State the range if this is the wrong one."));
    }
    std::vector<Message> names;
    names.reserve(found.undetectable.size());
    for (const Fault fault : found.undetectable) {
        names.push_back(specOf(fault).name);
    }
    if (!names.empty()) {
        report.facts.push_back(
            phrase("With this setup and this precision, these slips would not show: %1.")
                .with(joined(names, ", ")));
    }
}

Message verdictOn(const Diagnosis& found, bool hasAssignment)
{
    if (found.faults.empty()) {
        return hasAssignment ? phrase("Your rig is correct.")
                             : phrase("Your rig has no fault in itself. Without an assignment, its "
                                      "values were not checked.");
    }
    return found.areAlternatives ? phrase("Your rig is faulty. Several slips would give these same "
                                          "pictures, so look for each.")
                                 : phrase("Your rig is faulty.");
}

Json conventionsAsJson(const std::optional<Conventions>& found, const Wording& wording)
{
    if (!found) {
        return {};
    }
    Json ambiguous = Json::array();
    for (const auto& [key, isOpen] : {std::pair("order", found->isOrderAmbiguous),
                                      {"depth_range", found->isDepthRangeAmbiguous}}) {
        if (isOpen) {
            ambiguous.push_back(key);
        }
    }
    return {{"order", idOfOrder(found->isByRows)},
            {"handedness", found->isLeftHanded ? "left" : "right"},
            {"depth_range", idOfDepthRange(found->isDepthFromZero)},
            {"reversed_depth", found->isDepthReversed},
            {"infinite_far", !found->clipFar},
            {"y_down", found->isYDown},
            {"ambiguous", ambiguous},
            {"description", wording.plain(conventionsInWords(*found))}};
}

} // namespace

Message valuesAskedBy(const Parameters& parameters)
{
    const Assignment assignment = assignmentOf(parameters);
    return valuesOfRig(assignment.rig.eyes(), assignment.clipNear, assignment.clipFar);
}

CheckReport checkReportOf(const OwnRig& rig, const Parameters& parameters,
                          std::span<const Lesson> course)
{
    const Diagnosis found = diagnose(rig, parameters);
    const std::optional<Conventions>& conventions = found.conventions;
    CheckReport report{found, verdictOn(found, rig.hasAssignment), {}, {}, {}};
    for (const Fault fault : found.faults) {
        report.findings.push_back(findingOf(fault, found, course));
    }
    report.facts.push_back(
        phrase("Your rig has %1.")
            .with(valuesOfRig(found.own,
                              conventions ? std::optional(conventions->clipNear) : std::nullopt,
                              conventions ? conventions->clipFar : std::nullopt)));
    const Assignment assignment = assignmentOf(parameters);
    glm::dvec2 depths(assignment.nearest, assignment.farthest);
    if (rig.hasAssignment) {
        report.facts.push_back(
            phrase("The assignment asks for %1.").with(valuesAskedBy(parameters)));
    } else {
        depths = glm::dvec2(0.5, 100) * zeroParallaxDepthOf(found.correct).value_or(4);
    }
    for (int end = 0; end < 2; ++end) {
        report.parallaxes.at(static_cast<std::size_t>(end)) = {
            depths[end], found.parallaxAt(depths[end]) * parameters.screenWidth};
    }
    if (parameters.display != DisplayKind::Headset) {
        const auto [nearest, farthest] = report.parallaxes;
        const auto onScreen = [](double metres) {
            return screenParallax(roundedToResolution(metres, 1e-4));
        };
        const Message parallax =
            phrase("On a screen %1 wide, its parallax is %2 at a depth of %3, and %4 at %5.")
                .with(length(parameters.screenWidth))
                .with(onScreen(nearest.y))
                .with(depth(nearest.x, 3))
                .with(onScreen(farthest.y))
                .with(depth(farthest.x, 3));
        report.facts.push_back(std::max(nearest.y, farthest.y) > parameters.ipd
                                   ? phrase("%1 That makes the eyes diverge.").with(parallax)
                                   : parallax);
    }
    if (conventions) {
        report.facts.push_back(
            phrase("The matrices were read as: %1.").with(conventionsInWords(*conventions)));
    } else {
        const auto& [size, eyes] = std::get<FoundMarkers>(rig.evidence);
        report.facts.push_back(phrase("Of the 24 markers, %1 were found, in pictures of %2 pixels. "
                                      "Pictures do not show the clip planes.")
                                   .with(std::to_string(eyes[0].size() + eyes[1].size()))
                                   .with(sizeText(size)));
        const double shiftInPixels = assignment.rig.baseline.x * assignment.rig.nearness /
                                     assignment.rig.middle.halfSize.x * size.x / 2;
        if (shiftInPixels > 0) { // Each eye's picture may be misplaced by most of a pixel.
            report.facts.push_back(phrase("Pictures of this size give {z_zps} only to about %1. "
                                          "Larger ones, or the matrices, are more exact.")
                                       .with(Amount{1.5 / shiftInPixels, units::percent, 1}));
        }
    }
    addDoubts(report);
    return report;
}

std::string reportAsText(const CheckReport& report, const Wording& wording)
{
    std::string text = wording.plain(report.verdict) + "\n\n";
    for (const CheckFinding& finding : report.findings) {
        text += wording.plain(finding.name) + " (" + std::string(finding.code) + ")\n";
        for (const Message& paragraph : finding.paragraphs) {
            text += "  " + wording.plain(paragraph) + '\n';
        }
        text += "  " + wording.plain(finding.lesson) + "\n\n";
    }
    for (const Message& fact : report.facts) {
        text += wording.plain(fact) + '\n';
    }
    return text;
}

std::string reportAsJson(const CheckReport& report, const Wording& wording)
{
    const Diagnosis& found = report.diagnosis;
    const auto known = [](std::optional<double> value) {
        return value ? numberToJson(roundedToDigits(*value, 6)) : Json();
    };
    Json faults = Json::array();
    for (const CheckFinding& finding : report.findings) {
        faults.push_back({{"code", finding.code},
                          {"message", wording.plain(joined(finding.paragraphs, " "))},
                          {"lesson", finding.lessonId},
                          {"step", finding.step + 1}});
    }
    Json undetectable = Json::array();
    for (const Fault fault : found.undetectable) {
        undetectable.push_back(specOf(fault).code);
    }
    Json parallaxes = Json::array();
    for (const glm::dvec2 each : report.parallaxes) {
        parallaxes.push_back({{"depth", known(each.x)}, {"parallax", known(each.y)}});
    }
    return Json{{"tc", known(found.separation())},
                {"z_zps", known(zeroParallaxDepthOf(found.own))},
                {"fov_y", known(found.fovY())},
                {"clip_near", found.conventions ? known(found.conventions->clipNear) : Json()},
                {"clip_far", found.conventions ? known(found.conventions->clipFar) : Json()},
                {"convention", conventionsAsJson(found.conventions, wording)},
                {"faults", faults},
                {"faults_are_alternatives", found.areAlternatives},
                {"undetectable", undetectable},
                {"error_pixels", known(found.pixelError)},
                {"parallaxes", parallaxes}}
               .dump(4) +
           '\n';
}

std::string submissionsAsCsv(std::span<const CheckedSubmission> submissions, const Wording& wording)
{
    std::vector<CsvRow> rows{{"Student", "Files", "Result", "Faults", "tc", "z_zps", "fov_y",
                              "Error in pixels", "Message"}};
    for (const auto& [student, files, outcome] : submissions) {
        const auto* report = std::get_if<CheckReport>(&outcome);
        if (report == nullptr) {
            rows.push_back({textCell(student), textCell(files), "unreadable", "", "", "", "", "",
                            textCell(wording.plain(std::get<Message>(outcome)))});
            continue;
        }
        const Diagnosis& found = report->diagnosis;
        std::string codes;
        std::vector words{report->verdict};
        for (const CheckFinding& finding : report->findings) {
            codes += (codes.empty() ? "" : " ") + std::string(finding.code);
            words.push_back(finding.paragraphs.front());
        }
        const std::optional<double> plane = zeroParallaxDepthOf(found.own);
        rows.push_back({textCell(student), textCell(files), codes.empty() ? "correct" : "faulty",
                        codes, formatLiteral(found.separation(), 4),
                        plane ? formatLiteral(*plane, 4) : "", formatLiteral(found.fovY(), 4),
                        formatLiteral(roundedToResolution(found.pixelError, 0.1), 6),
                        textCell(wording.plain(joined(words, " ")))});
    }
    return csvOf(rows);
}

} // namespace parallax::ui
