#pragma once

#include "core/check/diagnosis.h"
#include "core/course/lecture.h"

namespace parallax::ui {

/// One fault, in words for the student.
struct CheckFinding {
    std::string_view code;
    Message name;
    std::vector<Message> paragraphs; ///< What is wrong, how it looks, and what mends it.
    Message lesson;                  ///< It names the step that teaches the subject.
    std::string lessonId;
    std::size_t step = 0;
};

struct CheckReport {
    Diagnosis diagnosis;
    Message verdict;
    std::vector<CheckFinding> findings;
    std::vector<Message> facts; ///< What was measured, and under which conventions.
    /// The depths at which the parallax on the screen is stated, and that parallax in metres.
    std::array<glm::dvec2, 2> parallaxes;
};

CheckReport checkReportOf(const OwnRig& rig, const Parameters& parameters,
                          std::span<const Lesson> course);

std::string reportAsText(const CheckReport& report, const Wording& wording);
std::string reportAsJson(const CheckReport& report, const Wording& wording);

/// One student's report, or the reason why there is none.
struct CheckedSubmission {
    std::string student;
    std::string files;
    std::variant<CheckReport, Message> outcome;
};

std::string submissionsAsCsv(std::span<const CheckedSubmission> submissions,
                             const Wording& wording);

/// Returns the values that an assignment asks for.
Message valuesAskedBy(const Parameters& parameters);

} // namespace parallax::ui
