#pragma once

#include "core/derivation/route.h"
#include "core/scene/setup.h"

#include <string>
#include <variant>
#include <vector>

namespace parallax {

// Apart from titles and notes, the text here is live: see `liveText`.

/// Which of the two views a slide has.
enum class Showing { Both, Figure, Picture };

/// A question to answer before trying.
struct Prediction {
    std::string ask;
    std::vector<std::string> options;
    std::size_t right = 0;
    std::string why;

    bool operator==(const Prediction&) const = default;
};

/// One condition on the model.
struct Goal {
    using Bounds = std::pair<double, double>; ///< In metres or degrees; both are included.

    /// With bounds, a symbol's key, or "object-1" for that object's parallax on the screen.
    /// Otherwise the code of a warning, which is wanted or not.
    std::string subject;
    std::variant<Bounds, bool> wanted;

    bool operator==(const Goal&) const = default;
};

/// A parameter, set to a number or to the id of a choice.
struct Move {
    std::string key;
    std::variant<double, std::string> value;

    bool operator==(const Move&) const = default;
};

/// Something to try, which the model checks.
struct Task {
    std::string ask;
    std::vector<Goal> goals;
    std::vector<Move> answer;
    std::string why;

    bool operator==(const Task&) const = default;
};

/// A lecturer's slide, or a step of a lesson.
struct LectureSlide {
    std::string title;
    std::string text;  ///< For the class.
    std::string notes; ///< For the speaker.
    Setup setup;
    Place place;
    Showing showing = Showing::Both;
    bool hidesValues = false;               ///< Until they are revealed.
    std::vector<std::string> controls = {}; ///< The keys of the parameters that a student gets.
    std::optional<Prediction> prediction = std::nullopt;
    std::optional<Task> task = std::nullopt;

    bool operator==(const LectureSlide&) const = default;
};

using Lecture = std::vector<LectureSlide>;

/// All that a file stores.
struct Work {
    Setup setup;
    Lecture slides = {};

    bool operator==(const Work&) const = default;
};

/// A slide of a figure as it stands, with the picture unless a formula needs the room.
inline LectureSlide slideOf(const Setup& setup, const Place& place, const std::string& title)
{
    return {title, {},    {},
            setup, place, place.figure->steps != nullptr ? Showing::Figure : Showing::Both};
}

inline Message titleOf(const LectureSlide& slide)
{
    return slide.title.empty() ? slide.place.figure->title : verbatim(slide.title);
}

} // namespace parallax
