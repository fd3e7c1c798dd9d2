#pragma once

#include "app/document/course.h"
#include "app/document/document.h"
#include "app/views/stage.h"
#include "core/exercise/exercise.h"

namespace parallax::app {

/// Where a student is in the course or the exercises, and how far they have come. It shows its
/// setups aside, so the user's own work stays as it is.
class Study : public QObject {
    Q_OBJECT

public:
    Study(Document& document, Stage& stage);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Stage& stage() const { return m_stage; }
    [[nodiscard]] const std::vector<Lesson>& course();

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] bool isUnderWay() const { return m_lesson || m_practice; }
    [[nodiscard]] Showing showing() const;

    /// The formulas that stand beside the diagram.
    [[nodiscard]] std::vector<Step> working() const;

    void openContents();
    void close();

    /// Starts the present step or exercise again, in the installed language.
    void reload();

    // Lessons. One without an id is the user's own slides.

    /// At the step where it was left.
    void openLesson(std::size_t index);

    /// Throws `BadInput`.
    void openLesson(const QString& id);
    void openOwnSlides();

    /// Null unless one is under way.
    [[nodiscard]] const Lesson* lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    [[nodiscard]] std::size_t stepIndex() const { return m_step; }
    [[nodiscard]] const LectureSlide& slide() const { return m_lesson.value().steps.at(m_step); }
    void goTo(std::size_t step);

    /// Back (−1) or on (+1): through the course or, outside it, through the derivations.
    void step(int way);

    [[nodiscard]] std::optional<std::size_t> prediction() const { return m_prediction; }
    void predict(std::size_t option);
    [[nodiscard]] bool isTaskDone() const;
    void showAnswer();

    /// Steps that were seen with their question answered and their task done.
    [[nodiscard]] static int stepsDone(const Lesson& lesson);

    /// What is being studied, and the slide to start from. Empty if nothing is.
    [[nodiscard]] std::pair<Lecture, std::size_t> toPresent();

    // Exercises.

    struct Practice {
        const ExerciseKind* kind;
        std::uint32_t seed;
        Exercise exercise;
        bool isRevealed = false;
    };

    void practise(const ExerciseKind& kind, std::uint32_t seed);

    /// Null unless one is under way.
    [[nodiscard]] const Practice* practice() const { return m_practice ? &*m_practice : nullptr; }

    /// Shows the worked solution. It counts as solved if it `isEarned`.
    void reveal(bool isEarned);
    [[nodiscard]] static int timesSolved(const ExerciseKind& kind);

signals:
    /// To another page, step or exercise.
    void moved();

    /// Within one.
    void progressed();

private:
    void leave();
    void display(const Setup& setup, const Place& place, Numbers numbers);
    void illustrate();
    void noteProgress();

    Document& m_document;
    Stage& m_stage;
    std::vector<Lesson> m_course; ///< Loaded when it is first needed.
    bool m_isOpen = false;
    std::optional<Lesson> m_lesson;
    std::size_t m_step = 0;
    std::optional<std::size_t> m_prediction;
    std::optional<Practice> m_practice;
    Place m_ownPlace; ///< What the diagram showed before.
};

} // namespace parallax::app
