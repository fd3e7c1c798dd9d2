#include "core/course/course_map.h"

#include <algorithm>
#include <set>

namespace parallax {
namespace {

std::vector<std::size_t> lessonsLeadingTo(std::set<std::string_view> goals,
                                          std::span<const Lesson> course)
{
    std::vector<std::size_t> lessons;
    // A lesson builds only on earlier ones, so one pass backwards finds them all.
    for (std::size_t index = course.size(); index-- > 0;) {
        if (goals.contains(course[index].id)) {
            goals.insert(course[index].needs.begin(), course[index].needs.end());
            lessons.insert(lessons.begin(), index);
        }
    }
    return lessons;
}

} // namespace

std::vector<std::size_t> neededBy(const Lesson& lesson, std::span<const Lesson> course)
{
    std::vector<std::size_t> needed;
    for (std::size_t index = 0; index < course.size(); ++index) {
        if (std::ranges::count(lesson.needs, course[index].id) > 0) {
            needed.push_back(index);
        }
    }
    return needed;
}

std::vector<CourseRoute> routesThrough(std::span<const Lesson> course)
{
    return {{"graphics", phrase("Computer graphics"),
             lessonsLeadingTo({"depth-cues", "fixed-plane", "viewer", "window", "your-renderer"},
                              course)},
            {"film", phrase("Photography and film"),
             lessonsLeadingTo({"depth-cues", "calibration", "film", "history"}, course)},
            {"vr", phrase("Virtual reality"),
             lessonsLeadingTo({"depth-cues", "depth-buffer", "cave", "modern-displays"}, course)}};
}

Message lessonNumbers(const std::vector<std::size_t>& indices)
{
    std::string text;
    for (std::size_t first = 0; first < indices.size();) {
        std::size_t last = first;
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) {
            ++last;
        }
        last = last < first + 2 ? first : last;
        text += (text.empty() ? "" : ", ") + std::to_string(indices[first] + 1);
        if (last > first) {
            text += "–" + std::to_string(indices[last] + 1);
        }
        first = last + 1;
    }
    return verbatim(text);
}

} // namespace parallax
