#include "core/format/course_file.h"

#include "core/format/document_file.h"
#include "core/format/slide_json.h"
#include "core/input/names.h"
#include "core/input/typed_text.h"
#include "core/vision/experiments.h"

namespace parallax {
namespace {

constexpr auto lessonTexts = std::to_array<std::string_view>({
#include "lesson_texts.inc"
});

/// Puts no-break spaces between a number and its unit, and round the minus sign of a difference.
std::string withUnbrokenSums(std::string text)
{
    for (std::size_t at = text.find(' ', 1); at != std::string::npos; at = text.find(' ', at + 1)) {
        const std::string_view before = std::string_view(text).substr(0, at);
        const std::string_view after = std::string_view(text).substr(at + 1);
        const std::string_view word =
            after.substr(0, after.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        const bool isUnit = before.back() >= '0' && before.back() <= '9' &&
                            (word == "m" || word == "cm" || word == "mm");
        if (isUnit || after.starts_with("− ") || before.ends_with("−")) {
            text.replace(at, 1, "\u00a0");
        }
    }
    return text;
}

LessonStep stepFromJson(const Json& json, const Translation& prose)
{
    const auto wordsAt = [&](const char* key) {
        return json.contains(key) ? prose(asString(json[key], key)) : std::string();
    };
    LessonStep step{slideFromJson(json, {formatVersion, {}, prose},
                                  {"id", "section", "action", "shots", "check", "experiment"}),
                    asString(memberOf(json, "id"), "id")};
    step.prose = step.teaching;
    step.section = wordsAt("section");
    step.offersShots = memberOf(json, "shots") == true;
    step.offersCheck = memberOf(json, "check") == true;
    if (json.contains("experiment")) {
        step.experiment =
            &entryNamed(phrase("experiment"), asString(json["experiment"], "experiment"),
                        experimentTable(), &ExperimentSpec::id);
    }
    if (json.contains("action")) {
        step.teaching += (step.teaching.empty() ? "" : " ") + wordsAt("action");
    }
    return step;
}

} // namespace

std::vector<Lesson> loadCourse(const Translation& translate)
{
    const Translation prose = [&](const std::string& english) {
        return withUnbrokenSums(translate ? translate(english) : english);
    };
    std::vector<Lesson> course;
    for (const std::string_view text : lessonTexts) {
        const Json json = parseJsonObject(text);
        const std::string& title = asString(memberOf(json, "title"), "title");
        Lesson lesson{asString(memberOf(json, "id"), "id"),
                      translate ? translate(title) : title,
                      {},
                      memberOf(json, "elective") == true};
        for (const Json& step : asList(memberOf(json, "steps"), "steps", 1, mostSlides)) {
            lesson.steps.push_back(stepFromJson(step, prose));
        }
        for (const Json& id : memberOf(json, "needs")) {
            lesson.needs.push_back(asString(id, "needs"));
        }
        for (const Json& entry : memberOf(json, "reading")) {
            lesson.reading.push_back({asString(memberOf(entry, "source"), "source"),
                                      prose(asString(memberOf(entry, "why"), "why"))});
        }
        course.push_back(std::move(lesson));
    }
    return course;
}

std::span<const Lesson> lessonsNamed(const std::vector<Lesson>& course, std::string_view id)
{
    if (normalisedInput(id) == "all") {
        return course;
    }
    return {&entryNamed(phrase("lesson"), id, course, &Lesson::id), 1};
}

} // namespace parallax
