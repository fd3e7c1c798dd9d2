#include "app/teaching/study.h"

#include "app/document/names.h"
#include "app/document/typed_number.h"
#include "core/lecture/task.h"

#include <QSettings>

namespace parallax::app {

namespace {

QString progressKey(std::string_view id, const char* name)
{
    return "course/" + toQString(id) + "/" + name;
}

} // namespace

Study::Study(Document& document, Stage& stage) : m_document(document), m_stage(stage)
{
    connect(&document, &Document::changed, this, &Study::noteProgress);
    // Opening a file ends the lesson.
    connect(&document, &Document::replaced, this, [this] {
        if (isUnderWay() && !m_document.isAside()) {
            close();
        }
    });
    // So does editing the slides that are being studied, of which the lesson is a copy.
    connect(&document, &Document::slidesChanged, this, [this] {
        if (m_lesson && m_lesson->id.empty()) {
            close();
        }
    });
}

const std::vector<Lesson>& Study::course()
{
    if (m_course.empty()) {
        m_course = loadCourse();
    }
    return m_course;
}

Showing Study::showing() const
{
    if (m_practice) {
        return (m_practice->isRevealed ? m_practice->exercise.solved : m_practice->exercise.asked)
            .showing;
    }
    if (!m_lesson) {
        return Showing::Both;
    }
    // A derivation's formulas take the picture's place.
    return slide().showing == Showing::Both && slide().place.figure->steps != nullptr
               ? Showing::Figure
               : slide().showing;
}

std::vector<Step> Study::working() const
{
    if (m_practice && m_practice->isRevealed) {
        return m_practice->exercise.working;
    }
    if (!m_lesson || showing() == Showing::Picture) {
        return {};
    }
    const Place& place = m_stage.shown();
    std::vector<Step> steps =
        stepsOf(*place.figure, m_document.solution(), m_document.setup().notation);
    steps.erase(steps.begin() + std::min<std::ptrdiff_t>(place.step + 1, std::ssize(steps)),
                steps.end());
    return steps;
}

void Study::leave()
{
    const bool wasUnderWay = isUnderWay();
    m_lesson.reset();
    m_practice.reset();
    if (wasUnderWay) {
        m_document.resume();
        m_stage.show(m_ownPlace);
    }
}

void Study::openContents()
{
    leave();
    m_isOpen = true;
    emit moved();
}

void Study::close()
{
    leave();
    m_isOpen = false;
    emit moved();
}

void Study::reload()
{
    m_course.clear();
    if (m_practice) {
        practise(*m_practice->kind, m_practice->seed);
    } else if (m_lesson) {
        if (!m_lesson->id.empty()) {
            m_lesson = *std::ranges::find(course(), m_lesson->id, &Lesson::id);
        }
        goTo(m_step);
    }
}

void Study::display(const Setup& setup, const Place& place, Numbers numbers)
{
    if (!m_document.isAside()) {
        m_ownPlace = m_stage.shown();
    }
    Setup shown = setup;
    // The course speaks of whole lengths, so only a lecturer's names for them carry over.
    if (!m_lesson || !m_lesson->id.empty()) {
        shown.notation.renamed = m_document.work().setup.notation.renamed;
    }
    m_isOpen = true;
    m_document.showAside(shown);
    m_document.setNumbers(numbers);
    m_stage.show(place);
}

void Study::openLesson(std::size_t index)
{
    m_practice.reset();
    m_lesson = course().at(index);
    const std::size_t left = QSettings().value(progressKey(m_lesson->id, "step")).toUInt();
    goTo(left + 1 < m_lesson->steps.size() ? left : 0);
}

void Study::openLesson(const QString& id)
{
    openLesson(normalisedInput(id) == "all"
                   ? 0
                   : static_cast<std::size_t>(&entryNamed(tr("lesson"), id, course(), &Lesson::id) -
                                              course().data()));
}

void Study::openOwnSlides()
{
    if (!m_document.slides().empty()) {
        m_practice.reset();
        m_lesson = {{}, tr("The slides in this file"), m_document.slides()};
        goTo(0);
    }
}

void Study::goTo(std::size_t step)
{
    m_step = step;
    m_prediction.reset();
    if (!m_lesson.value().id.empty()) {
        QSettings().setValue(progressKey(m_lesson->id, "step"), static_cast<int>(step));
    }
    display(slide().setup, slide().place, Numbers::Shown);
    emit moved();
}

void Study::step(int way)
{
    if (!m_lesson) {
        if (!m_practice) {
            m_stage.step(way);
        }
        return;
    }
    const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(m_step) + way;
    if (wanted >= std::ssize(m_lesson->steps)) {
        openContents();
    } else if (wanted >= 0) {
        goTo(static_cast<std::size_t>(wanted));
    }
}

void Study::predict(std::size_t option)
{
    m_prediction = option;
    noteProgress();
    emit progressed();
}

bool Study::isTaskDone() const
{
    return !slide().task || isDone(*slide().task, m_document.setup(), m_document.solution());
}

void Study::showAnswer()
{
    Setup worked = answered(slide().task.value(), slide().setup);
    worked.notation = m_document.setup().notation;
    m_document.edit(worked, tr("Show Me"));
}

void Study::noteProgress()
{
    if (!m_lesson || m_lesson->id.empty() || (slide().prediction && !m_prediction) ||
        !isTaskDone()) {
        return;
    }
    QSettings settings;
    const QString key = progressKey(m_lesson->id, "done");
    if (const QStringList done = settings.value(key).toStringList();
        !done.contains(QString::number(m_step))) {
        settings.setValue(key, done + QStringList{QString::number(m_step)});
    }
}

int Study::stepsDone(const Lesson& lesson)
{
    return static_cast<int>(
        std::min(QSettings().value(progressKey(lesson.id, "done")).toStringList().size(),
                 static_cast<qsizetype>(lesson.steps.size())));
}

std::pair<Lecture, std::size_t> Study::toPresent()
{
    if (m_lesson && m_lesson->id.empty()) {
        return {m_lesson->steps, m_step};
    }
    if (!m_isOpen || m_practice) {
        return {};
    }
    std::size_t first = 0;
    for (auto earlier = course().begin(); m_lesson && earlier->id != m_lesson->id; ++earlier) {
        first += earlier->steps.size();
    }
    return {lessonNamed("all", m_document.setup().notation), m_lesson ? first + m_step : 0};
}

void Study::practise(const ExerciseKind& kind, std::uint32_t seed)
{
    m_lesson.reset();
    m_practice = {&kind, seed, exerciseOf(kind, seed)};
    illustrate();
    emit moved();
}

void Study::illustrate()
{
    const Practice& practice = m_practice.value();
    const Illustration& shown =
        practice.isRevealed ? practice.exercise.solved : practice.exercise.asked;
    display(shown.setup, shown.place, practice.isRevealed ? Numbers::Shown : Numbers::SymbolsOnly);
}

void Study::reveal(bool isEarned)
{
    if (std::exchange(m_practice.value().isRevealed, true)) {
        return;
    }
    if (isEarned) {
        QSettings().setValue(progressKey(m_practice->kind->id, "solved"),
                             timesSolved(*m_practice->kind) + 1);
    }
    illustrate();
    emit progressed();
}

int Study::timesSolved(const ExerciseKind& kind)
{
    return QSettings().value(progressKey(kind.id, "solved")).toInt();
}

} // namespace parallax::app
