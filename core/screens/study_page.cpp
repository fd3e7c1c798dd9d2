#include "core/screens/study_page.h"

#include "core/course/beats.h"
#include "core/course/course_map.h"
#include "core/input/parameter_input.h"
#include "core/vision/experiments.h"

#include <parallax/solve.h>

#include <algorithm>

namespace parallax::ui {

namespace {

using enum CommandId;

Tone toneOf(std::optional<bool> isRight)
{
    return isRight ? (*isRight ? Tone::Right : Tone::Wrong) : Tone::Plain;
}

std::string fraction(std::size_t count, std::size_t total)
{
    return std::to_string(count) + '/' + std::to_string(total);
}

class PageBuilder {
public:
    explicit PageBuilder(const Study& study)
        : m_study(study), m_wording(study.workspace().wording())
    {
        m_wording.numbers = Numbers::Shown; // An exercise hides only its figure's numbers.
    }

    StudyPage build() &&
    {
        if (const Lesson* lesson = m_study.lesson()) {
            addStep(*lesson);
        } else if (const Quiz* quiz = m_study.quiz()) {
            addQuiz(*quiz);
        } else {
            addContents();
        }
        m_page.lookUps = {button("open-formulas", ShowFormulas, phrase("Formula sheet"),
                                 phrase("Every formula of the course")),
                          button("open-glossary", ShowGlossary, phrase("Glossary"),
                                 phrase("Every symbol and term, with its other names"))};
        return std::move(m_page);
    }

private:
    [[nodiscard]] std::string plain(const Message& text) const { return m_wording.plain(text); }
    [[nodiscard]] RichText rich(const Message& text) const { return m_wording.spans(text); }
    [[nodiscard]] TextLine lineOf(const Verdict& verdict) const
    {
        return {rich(verdict.text), plain(verdict.heading)};
    }

    [[nodiscard]] Button button(const char* name, CommandId command, const Message& label,
                                const Message& help, bool isShown = true) const
    {
        return {name, plain(label), plain(help), {command}, isShown};
    }

    [[nodiscard]] Option offer(const char* name, Command command, const Message& text) const
    {
        return {
            .name = name, .command = std::move(command), .text = rich(text), .tone = Tone::Asking};
    }

    [[nodiscard]] Option lessonOption(const std::string& prefix, const Lesson& lesson) const
    {
        return {prefix + lesson.id,
                {OpenLesson, lesson.id},
                rich(verbatim(lesson.title)),
                std::to_string(&lesson - m_study.course().data() + 1)};
    }

    void addText(const Message& text, Tone tone = Tone::Plain, bool isShown = true,
                 const char* name = "")
    {
        Paragraph paragraph{name, tone, {}};
        if (isShown && !plain(text).empty()) {
            paragraph.lines.push_back({rich(text)});
        }
        m_page.blocks.emplace_back(std::move(paragraph));
    }

    void addVerdict(const std::string& name, const std::optional<Verdict>& verdict)
    {
        Paragraph paragraph{name, Tone::Hint, {}};
        if (verdict) {
            paragraph.lines = {lineOf(*verdict)};
            if (verdict->kind != Verdict::Kind::Remark) {
                paragraph.tone = toneOf(verdict->kind == Verdict::Kind::Right);
            }
        }
        m_page.blocks.emplace_back(std::move(paragraph));
    }

    /// Adds the Contents button, a Back button if `index` is given, and the `onward` button.
    void addFooter(std::optional<std::size_t> index, std::optional<Button> onward)
    {
        m_page.footer = {button("contents", OpenContents, phrase("Contents"),
                                phrase("Return to the list of lessons and exercises"))};
        if (index) {
            m_page.footer.push_back(
                button("lesson-back", Back, phrase("Back"), phrase("Previous step")));
            m_page.footer.back().isEnabled = *index > 0;
        }
        if (onward) {
            onward->isMain = true;
            m_page.footer.push_back(*onward);
        }
    }

    /// Each route opens the first of its lessons that is not finished.
    [[nodiscard]] OptionList routes() const
    {
        const std::vector<Lesson>& course = m_study.course();
        const auto isDone = [&](std::size_t index) {
            return m_study.progress().stepsDone(course[index]) == course[index].steps.size();
        };
        OptionList list{
            {}, plain(phrase("Routes, if you have one interest")), OptionList::Placement::Grid};
        for (const auto& [id, title, lessons] : routesThrough(course)) {
            const auto next = std::ranges::find_if_not(lessons, isDone);
            list.options.push_back(
                {.name = "route-" + std::string(id),
                 .command = {OpenLesson,
                             course[next == lessons.end() ? lessons.front() : *next].id},
                 .text = rich(title),
                 .detail = rich(phrase("Lessons %1.").with(lessonNumbers(lessons))),
                 .remark =
                     fraction(static_cast<std::size_t>(std::ranges::count_if(lessons, isDone)),
                              lessons.size()),
                 .tone = next == lessons.end() ? Tone::Right : Tone::Plain});
        }
        return list;
    }

    void addContents()
    {
        using enum OptionList::Placement;
        m_page = {StudyPage::Kind::Contents, "contents", {}, plain(phrase("The course"))};
        OptionList offers;
        if (const std::optional<Quiz>& homework = m_study.homework()) {
            offers.options.push_back(offer("homework", {OpenQuiz, homework->id},
                                           phrase("Homework: %1").with(homework->title)));
        }
        for (const Bookmark& mark : m_study.bookmarks()) {
            offers.options.push_back(offer(mark.isLesson ? "continue-lesson" : "continue-exercise",
                                           {mark.isLesson ? OpenLesson : OpenQuiz, mark.id},
                                           phrase("Continue: %1").with(mark.title)));
        }
        // Another window may add a bookmark, and the page must keep its number of options.
        offers.options.resize(3, {.name = {}, .command = {}, .text = {}, .isShown = false});
        offers.options.push_back({.name = "own-slides",
                                  .command = {OpenOwnSlides},
                                  .text = rich(phrase("The slides in this file")),
                                  .isShown = !m_study.workspace().slides().empty()});

        OptionList lessons{{}, {}, Grid};
        OptionList electives{{}, plain(phrase("Electives, for after the course")), Grid};
        for (const Lesson& lesson : m_study.course()) {
            const Slide& first = lesson.steps.front();
            const std::size_t done = m_study.progress().stepsDone(lesson);
            Option card = lessonOption("lesson-", lesson);
            const Message aims =
                first.inWords(first.text, solve(first.setup.parameters), m_wording);
            const Message needed = lessonNumbers(neededBy(lesson, m_study.course()));
            card.detail =
                rich(lesson.needs.empty()
                         ? aims
                         : pattern("%1 %2").with(aims).with(phrase("Builds on: %1.").with(needed)));
            card.remark = fraction(done, lesson.steps.size());
            card.tone = done == lesson.steps.size() ? Tone::Right : Tone::Plain;
            (lesson.isElective ? electives : lessons).options.push_back(card);
        }
        lessons.options.push_back(
            {.name = mixedTestId,
             .command = {OpenQuiz, mixedTestId},
             .text = rich(phrase("Mixed test: which lessons need another look?")),
             .detail = rich(phrase("One exercise from each lesson, with one try and no hints."))});

        OptionList exercises{{}, plain(phrase("Exercises, with new numbers each time")), Side};
        for (const ExerciseKind& kind : exerciseTable()) {
            const std::string id(kind.id);
            const std::int64_t solved = m_study.progress().timesSolved(kind);
            exercises.options.push_back(
                {.name = "exercise-" + id,
                 .command = {OpenQuiz, id},
                 .text = rich(kind.title),
                 .remark =
                     solved == 0 ? "" : plain(phrase("%1 solved").with(std::to_string(solved)))});
        }
        OptionList experiments{{}, plain(phrase("Experiments on your own eyes")), Grid};
        for (const ExperimentSpec& spec : experimentTable()) {
            const std::string id(spec.id);
            experiments.options.push_back(
                {"experiment-" + id, {OpenExperiment, id}, rich(spec.title)});
        }
        m_page.blocks = {offers, lessons, electives, experiments, routes(), exercises};
        m_page.footer = {button("close-course", CloseCourse, phrase("Close"),
                                phrase("Return to all the controls"))};
    }

    /// The question's numbers are those of the step as it starts, whatever has been dragged since.
    void addPrediction(const Slide& slide, const Prediction& question)
    {
        const Solution start = solve(slide.setup.parameters);
        const std::optional<std::size_t> chosen = m_study.prediction();
        addText(slide.inWords(question.ask, start, m_wording), Tone::Asking);
        OptionList list;
        for (const std::string& text : question.options) {
            const std::size_t index = list.options.size();
            list.options.push_back(
                {.name = "option-" + optionLetter(index),
                 .command = {.id = Predict, .number = static_cast<int>(index)},
                 .text = rich(inWords(proseOf(text, forOneLine(slide.markup), start, m_wording))),
                 .badge = optionLetter(index),
                 .tone = chosen ? toneOf(index == question.right) : Tone::Plain,
                 .isShown = !chosen || index == chosen || index == question.right});
        }
        m_page.blocks.emplace_back(std::move(list));
        const Message why = slide.inWords(question.why, start, m_wording);
        const Verdict verdict =
            chosen == question.right
                ? Verdict{Verdict::Kind::Right, phrase("Right."), why}
                : Verdict{Verdict::Kind::Wrong,
                          phrase("No, it is %1.").with(optionLetter(question.right)), why};
        addVerdict("verdict", chosen ? std::optional(verdict) : std::nullopt);
    }

    /// The task and the step's controls stay hidden until the step's question has been answered.
    void addTask(const Slide& slide)
    {
        const Workspace& workspace = m_study.workspace();
        const bool isShown = !slide.prediction || m_study.prediction();
        if (slide.task) {
            addText(slide.inWords(slide.task->ask, workspace.solution(), m_wording), Tone::Asking,
                    isShown);
        }
        ControlList list{{}, isShown};
        for (const std::string& key : slide.controls.empty() ? slide.sliders : slide.controls) {
            list.controls.push_back(controlOf(parameterNamed(key), workspace));
        }
        m_page.blocks.emplace_back(std::move(list));
        m_page.blocks.emplace_back(ButtonRow{
            {button("show-me", ShowAnswer, phrase("Show Me"), phrase("Do the task for me"),
                    isShown && slide.task),
             button("start-again", StartAgain, phrase("Start Again"),
                    phrase("Put this step back as it was"), isShown && m_study.canRestartStep())}});
        if (slide.task) {
            const Verdict done{Verdict::Kind::Right, phrase("Done."),
                               slide.inWords(slide.task->why, workspace.solution(), m_wording)};
            addVerdict("success",
                       isShown && m_study.isTaskDone() ? std::optional(done) : std::nullopt);
        }
    }

    void addStep(const Lesson& lesson)
    {
        const Slide& slide = m_study.slide();
        const std::size_t index = m_study.stepIndex();
        const Solution& solution = m_study.workspace().solution();
        m_page = {.kind = StudyPage::Kind::Step,
                  .key = lesson.id + ' ' + std::to_string(index),
                  .place = lesson.title + " · " + fraction(index + 1, lesson.steps.size()),
                  .title = plain(titleOf(slide)),
                  .step = index};
        // The teaching follows on from the text, and on a phone the slide lies below both.
        addText(slide.inWords(slide.text, solution, m_wording), Tone::Plain,
                !isShownAsSlide(slide.views) ||
                    (slide.views == SlideViews::Text && !slide.teaching.empty()));
        addText(slide.inWords(slide.teaching, solution, m_wording));
        if (const Practice* practice = m_study.practice()) {
            addProblem(*practice);
        }
        if (slide.prediction) {
            addPrediction(slide, *slide.prediction);
        }
        addTask(slide);
        if (const ExperimentSpec* experiment = lesson.steps[index].experiment) {
            m_page.blocks.emplace_back(
                OptionList{{offer("experiment", {OpenExperiment, std::string(experiment->id)},
                                  phrase("Experiment: %1").with(experiment->title))}});
        }
        if (lesson.steps[index].offersCheck) {
            m_page.blocks.emplace_back(
                OptionList{{offer("check-renderer", {OpenCheck}, phrase("Check your renderer"))}});
        }
        if (lesson.steps[index].offersShots) {
            m_page.blocks.emplace_back(OptionList{
                {offer("example-shots", {OpenExampleShots}, phrase("Open the example shots"))}});
        }
        if (index + 1 == lesson.steps.size() && !lesson.reading.empty()) {
            Paragraph reading{"reading", Tone::Muted, {{{}, plain(phrase("Further reading"))}}};
            for (const auto& [source, why] : lesson.reading) {
                reading.lines.push_back({rich(pattern("%1 %2").with(source).with(why))});
            }
            m_page.blocks.emplace_back(std::move(reading));
        }
        addText(verbatim(slide.notes), Tone::Muted, m_study.isOnOwnSlides());
        if (const std::optional<Bookmark>& left = m_study.interrupted()) {
            m_page.blocks.emplace_back(OptionList{{offer(
                "return", {OpenQuiz, left->id}, phrase("Return to: %1").with(left->title))}});
        }
        const std::vector<std::string> done = m_study.isOnOwnSlides()
                                                  ? std::vector<std::string>()
                                                  : m_study.progress().doneIds(lesson);
        for (const LessonStep& step : lesson.steps) {
            m_page.outline.push_back({plain(titleOf(step)), std::ranges::count(done, step.id) > 0});
        }
        const bool isLast = index + 1 == lesson.steps.size();
        // On a small screen, the button may be the only sign that there is still something to do.
        const bool asks =
            slide.task || slide.prediction || (slide.exercise && !slide.exercise->isWorked);
        const bool isPending = asks && !m_study.isOnOwnSlides() && !m_page.outline[index].isDone;
        const Message onward = isPending ? phrase("Skip") : phrase("Next");
        addFooter(index, button("lesson-next", Next, isLast ? phrase("Finish") : onward,
                                phrase("Next step")));
    }

    void addPart(const Practice& practice, std::size_t part)
    {
        const Part& asked = practice.exercise().parts.at(part);
        const std::string suffix = '-' + std::to_string(part + 1);
        addText(practice.askOf(part), Tone::Asking);
        if (asked.isChoice()) {
            OptionList list;
            for (const Message& text : asked.options) {
                const std::size_t index = list.options.size();
                list.options.push_back(
                    {.name = "option" + suffix + optionLetter(index),
                     .command = {ChooseOption, {}, part, static_cast<int>(index)},
                     .text = rich(text),
                     .badge = optionLetter(index),
                     .tone = toneOf(practice.markOn(part, index))});
            }
            m_page.blocks.emplace_back(std::move(list));
        } else {
            const std::string& typed = practice.attempts().at(part).typed;
            const bool isClosed = practice.isClosed(part);
            m_page.blocks.emplace_back(
                AnswerField{part, plain(asked.instruction()), std::string(asked.right.unit.symbol),
                            typed, plain(phrase("Check")), isClosed, !isClosed || !typed.empty()});
        }
        addVerdict("verdict" + suffix, practice.verdictOn(part));
        Paragraph hints{"hint" + suffix, Tone::Hint, {}};
        for (const Verdict& hint : practice.hintsOn(part)) {
            hints.lines.push_back(lineOf(hint));
        }
        m_page.blocks.emplace_back(std::move(hints));
    }

    void addProblem(const Practice& practice)
    {
        const Exercise& exercise = practice.exercise();
        addText(exercise.statement(), Tone::Plain, true, "statement");
        for (std::size_t part = 0; part < exercise.parts.size(); ++part) {
            addPart(practice, part);
        }
        addText(phrase("You can type a sum, such as 3*2.5/1.5 or 2*tan(15)."), Tone::Muted,
                !practice.isOver() && !std::ranges::all_of(exercise.parts, &Part::isChoice));
        m_page.blocks.emplace_back(ButtonRow{
            {button("show-hint", ShowHint, phrase("Hint"), phrase("Show a hint"),
                    practice.hasHint()),
             button("show-solution", ShowSolution, phrase("Solution"),
                    phrase("Give up, and see it worked on the diagram"), !practice.isOver())}});
    }

    void addResults(const Quiz& quiz)
    {
        addText(quiz.summary(), Tone::Plain, true, "summary");
        if (quiz.kind == Quiz::Kind::Homework) {
            m_page.blocks.emplace_back(
                ButtonRow{{button("save-answers", SaveAnswers, phrase("Save My Answers"),
                                  phrase("Save a file to hand in to your lecturer"))}});
        }
        OptionList lessons{{}, plain(phrase("Go back to these lessons"))};
        for (const std::string_view id : quiz.lessonsToRevisit()) {
            lessons.options.push_back(lessonOption("revisit-", m_study.lessonWithId(id)));
        }
        if (!lessons.options.empty()) {
            m_page.blocks.emplace_back(std::move(lessons));
        }
        OptionList problems{{}, plain(phrase("The questions"))};
        for (const Practice& problem : quiz.problems) {
            const std::size_t index = problems.options.size();
            problems.options.push_back(
                {.name = "problem-" + std::to_string(index + 1),
                 .command = {.id = GoToProblem, .number = static_cast<int>(index)},
                 .text = rich(problem.problem().title),
                 .badge = std::to_string(index + 1),
                 .remark = plain(quiz.standingOf(index)),
                 .tone = problem.isOver() ? toneOf(problem.points() == problem.attempts().size())
                                          : Tone::Plain});
        }
        m_page.blocks.emplace_back(std::move(problems));
    }

    void addQuiz(const Quiz& quiz)
    {
        m_page = {StudyPage::Kind::Exercise,
                  quiz.id + ' ' + std::to_string(quiz.seed) + ' ' + std::to_string(quiz.index),
                  plain(quiz.place()), plain(quiz.heading())};
        addText(quiz.rules(), Tone::Muted);
        const Practice* practice = m_study.practice();
        if (practice != nullptr) {
            addProblem(*practice);
            Option link{.name = "look-up-lesson", .command = {}, .text = {}, .isShown = false};
            if (const Lesson* lesson = m_study.lessonOfProblem()) {
                link = offer("look-up-lesson", {OpenLesson, lesson->id},
                             phrase("Look it up: %1").with(lesson->title));
            }
            m_page.blocks.emplace_back(OptionList{{link}});
        } else {
            addResults(quiz);
        }
        std::optional<Button> onward;
        if (quiz.hasResults() && practice != nullptr) {
            const bool isLast = quiz.index + 1 == quiz.problems.size();
            onward = button("lesson-next", Next, isLast ? phrase("Results") : phrase("Next"),
                            phrase("Next step"));
        } else if (quiz.kind != Quiz::Kind::Homework) {
            onward = button("another", TryAnother, phrase("Another"),
                            phrase("The same again, with other numbers"));
        }
        addFooter(quiz.hasResults() ? std::optional(quiz.index) : std::nullopt, onward);
    }

    const Study& m_study;
    Wording m_wording;
    StudyPage m_page{};
};

} // namespace

std::optional<StudyPage> studyPageOf(const Study& study)
{
    return study.isOpen() ? std::optional(PageBuilder(study).build()) : std::nullopt;
}

Panes panesOf(const Study& study)
{
    const SlideViews views = study.views();
    if (isShownAsSlide(views)) {
        return {.slide = true};
    }
    return {.figure = hasFigure(views),
            .picture = hasStereoPicture(views),
            .steps = !study.workedSteps().empty()};
}

} // namespace parallax::ui
