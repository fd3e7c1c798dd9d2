#pragma once

#include "core/course/house_style.h"
#include "core/figures/route.h"
#include "core/film/shot.h"
#include "core/prose/prose.h"
#include "core/scene/setup.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace parallax {

// Apart from notes, the text here is live: it can quote current values. See `liveText`.

/// The layout of a slide. `Picture` is the stereo picture, and `Image` is a picture that the
/// lecturer supplies.
enum class SlideViews {
    Both,
    Figure,
    Picture,
    TwoFigures,
    Title,
    Text,
    Image,
    Code,
    FigureAndCode
};
std::span<const Named<SlideViews>> slideViewsTable();

constexpr bool hasStereoPicture(SlideViews views)
{
    return views == SlideViews::Both || views == SlideViews::Picture;
}

constexpr bool hasFigure(SlideViews views)
{
    return views == SlideViews::Both || views == SlideViews::Figure ||
           views == SlideViews::TwoFigures || views == SlideViews::FigureAndCode;
}

constexpr bool hasCode(SlideViews views)
{
    return views == SlideViews::Code || views == SlideViews::FigureAndCode;
}

/// Returns whether self-study shows the slide itself. That is so for every layout except those
/// that hold just one figure, the stereo picture, or both.
constexpr bool isShownAsSlide(SlideViews views)
{
    return views != SlideViews::Figure && !hasStereoPicture(views);
}

struct SecondFigure {
    FigureStep figureStep;
    std::optional<Setup> setup = std::nullopt; ///< If empty, the slide's current setup is used.

    bool operator==(const SecondFigure&) const = default;
};

/// A multiple-choice question that the student answers before trying the experiment.
struct Prediction {
    std::string ask;
    std::vector<std::string> options;
    std::size_t right = 0;
    std::string why;

    bool operator==(const Prediction&) const = default;
};

/// A condition that the setup must meet for a task to be done.
struct Goal {
    using Bounds = std::pair<double, double>; ///< An inclusive range, in metres or degrees.

    /// If `wanted` holds bounds, this is a symbol's key, or "object-1" for that object's screen
    /// parallax. Otherwise it is the code of a warning that must be present (true) or absent.
    std::string subject;
    std::variant<Bounds, bool> wanted;

    bool operator==(const Goal&) const = default;
};

/// A change that sets one parameter to a number, or to the id of a choice.
struct Move {
    std::string key;
    std::variant<double, std::string> value;

    bool operator==(const Move&) const = default;
};

/// Something for the student to try. The program checks the result against the goals.
struct Task {
    std::string ask;
    std::vector<Goal> goals;
    std::vector<Move> answer;
    std::string why;

    bool operator==(const Task&) const = default;
};

struct ExerciseKind;

/// An exercise whose numbers are fixed by a seed.
struct SetExercise {
    const ExerciseKind* kind = nullptr;
    std::uint32_t seed = 1;
    bool isWorked = false; ///< The exercise is shown solved, as an example.
    bool operator==(const SetExercise&) const = default;
};

/// A lecturer's slide, or a step of a lesson.
struct Slide {
    std::string title;
    std::string text;  ///< The text that the class sees.
    std::string notes; ///< The speaker's notes.
    Setup setup;
    FigureStep figureStep;
    SlideViews views = SlideViews::Both;
    bool hidesValues = false;               ///< Values are blank until they are revealed.
    std::vector<std::string> controls = {}; ///< The keys of the parameters that a student can set.
    std::optional<Prediction> prediction = std::nullopt;
    std::optional<Task> task = std::nullopt;
    std::string teaching = {}; ///< Extra text for self-study. It is never projected.
    /// If this is set, the setup and the figure come from the exercise. See `withExercise`.
    std::optional<SetExercise> exercise = std::nullopt;
    Markup markup = Markup::Markdown; ///< The markup of all the slide's live text.
    // These members are kept when the layout changes, so that trying another layout loses nothing.
    std::optional<SecondFigure> second = std::nullopt;
    std::optional<PictureFile> image = std::nullopt;
    std::string imageDescription = {}; ///< The alternative text for `image`.
    std::string code = {};

    bool isHidden = false; ///< The slide stays in the file, but no talk, export or copy has it.
    bool revealsPoints = false; ///< The points of the text appear one at a time.
    std::vector<std::string> sliders =
        {}; ///< The keys of the parameters that have a slider on the slide.

    /// Evaluates one of the slide's live texts, and returns it on one line and in one font.
    [[nodiscard]] Message inWords(std::string_view live, const Solution& solution,
                                  const Wording& wording) const
    {
        return parallax::inWords(proseOf(live, markup, solution, wording));
    }

    bool operator==(const Slide&) const = default;
};

using Lecture = std::vector<Slide>;

inline constexpr std::size_t mostSlides = 1000;
inline constexpr std::size_t mostOptions = 6;
inline constexpr std::size_t mostSliders = 4;

Lecture withoutHidden(Lecture slides);
/// Counts the slides before that index that are not hidden. Only those have numbers.
std::size_t shownBefore(const Lecture& slides, std::size_t index);

struct ExperimentSpec;

struct LessonStep : Slide {
    std::string id; ///< The key in a student's saved progress, so it must never change.
    /// The start of `teaching`, without its instructions for the screen. The book prints this.
    std::string prose = {};
    std::string section = {}; ///< The title of the book's section that starts here, if one does.
    bool offersShots = false; ///< The step has a button that opens the example shots.
    bool offersCheck = false; ///< The step has a button that checks the student's own renderer.
    const ExperimentSpec* experiment = nullptr; ///< The step has a button that opens this.
};

/// An entry of a lesson's further reading.
struct Reading {
    std::string source; ///< The reference, which is the same in every language.
    std::string why;
};

struct Lesson {
    std::string id; ///< The id is empty for the user's own slides, whose progress is not saved.
    std::string title;
    std::vector<LessonStep> steps;
    bool isElective = false; ///< Electives come last, and the mixed test leaves them out.
    std::vector<std::string> needs = {}; ///< The ids of the earlier lessons that it builds on.
    std::vector<Reading> reading = {};
};

/// Joins the lessons' steps into one lecture. Only the renamed symbols are taken from `notation`,
/// because the lessons' text assumes whole lengths rather than per-eye halves.
Lecture lectureOf(std::span<const Lesson> lessons, const Notation& notation = {});

/// A question that a lecturer wrote, in Markdown. See `problemOf` for its ranges and formulas.
struct OwnQuestion {
    std::string ask;
    std::string answer;
    /// If there are any, the question is multiple-choice.
    std::vector<std::string> wrongOptions = {};
    bool operator==(const OwnQuestion&) const = default;
};

inline constexpr std::size_t mostOwnQuestions = 30;

/// The settings from which a lecturer's worksheet and its answer key are generated.
struct Homework {
    std::string course = {};
    std::vector<OwnQuestion> questions = {};
    std::optional<std::uint64_t> seed = std::nullopt; ///< The first worksheet sets the seed.
    std::uint32_t variantCount = 1;
    std::vector<const ExerciseKind*> kinds = {}; ///< If this is empty, `usualKinds` is used.
    bool operator==(const Homework&) const = default;
};

/// Everything that a `.parallax` file stores.
struct Document {
    Setup setup;
    Lecture slides = {};
    Homework homework = {};
    HouseStyle house = {};
    FigureStep figureStep = {}; ///< The figure and step that are on show.
    Shots shots = {};
    std::optional<int> playhead = std::nullopt; ///< The frame on show, while the shots are open.

    bool operator==(const Document&) const = default;
};

/// Returns pointers to the document's own setup, and to those of its slides and its shots.
std::vector<Setup*> setupsIn(Document& document);

/// Returns what a slide of this figure keeps of the setup on show.
inline Setup keptFor(const FigureStep& figureStep, Setup setup)
{
    setup.script = {isOfShots(figureStep.figure) ? setup.script.shots : DepthScript().shots};
    return setup;
}

/// Makes a slide of a figure. It also shows the stereo picture, unless a derivation needs the room.
inline Slide slideOf(const Setup& setup, const FigureStep& figureStep, const std::string& title)
{
    return {
        title,      {},
        {},         keptFor(figureStep, setup),
        figureStep, figureStep.figure->steps != nullptr ? SlideViews::Figure : SlideViews::Both};
}

/// Returns a message if the slide lacks something that its layout needs.
std::optional<Message> lackOf(const Slide& slide);
/// Returns the first error in one of the slide's formulas, or else the result of `lackOf`. A file
/// may hold a faulty formula, which is shown as it was typed.
std::optional<Message> faultOf(const Slide& slide);

/// Returns the slide's title with its formulas and live numbers, if it has any of those.
std::optional<Prose> typedTitleOf(const Slide& slide, const Solution& solution,
                                  const Wording& wording);

/// Returns the title in words. A slide without a title takes that of its figure.
Message titleOf(const Slide& slide);

} // namespace parallax
