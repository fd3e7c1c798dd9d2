#include "app/language/errors.h"
#include "app/language/language.h"
#include "app/paint/rich_text.h"
#include "app/teaching/option_button.h"
#include "app/teaching/study_page.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <parallax/solve.h>

namespace parallax::app {

namespace {

QWidget* makeCopyButton(Document& document, Feedback& feedback)
{
    QToolButton* button =
        makeButton("copy-lesson", QObject::tr("Copy a Lesson"),
                   QObject::tr("Add a lesson's steps to your own slides, to edit them"), [] {});
    auto* menu = new QMenu(button);
    for (const Lesson& lesson : document.study().course()) {
        const auto copy = [id = lesson.id, &document] {
            const Lecture steps =
                lectureOf(lessonsNamed(document.study().course(), id), document.setup().notation);
            document.changeSlides(asMessage(QObject::tr("Copy lesson")), [&](Lecture& slides) {
                slides.insert(slides.end(), steps.begin(), steps.end());
            });
        };
        menu->addAction(toQString(lesson.title), menu,
                        [copy, &feedback] { feedback.attempt(copy); })
            ->setObjectName("copy-" + toQString(lesson.id));
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

/// `title` and `about` are HTML.
OptionButton* makeCourseCard(const QString& name, const QString& title, const QString& about,
                             const std::function<void()>& run, const QString& remark = {})
{
    auto* button =
        new OptionButton(name,
                         QString("<b>%1</b><br><span style='color:%2'>%3</span>")
                             .arg(title, colourOf(Ink::Muted, windowTheme()).name(), about),
                         run, remark);
    button->layout()->setContentsMargins(10, 7, 10, 7);
    for (QLabel* label : button->findChildren<QLabel*>()) {
        label->setAlignment(Qt::AlignTop);
    }
    return button;
}

/// Its title, over the first step's words on what the student will be able to do.
QWidget* makeLessonCard(Document& document, const Lesson& lesson)
{
    Study& study = document.study();
    const LessonStep& first = lesson.steps.front();
    const Wording wording = document.wording();
    const std::size_t done = study.progress().stepsDone(lesson);
    OptionButton* button = makeCourseCard(
        "lesson-" + toQString(lesson.id),
        QString("%1. %2")
            .arg(&lesson - study.course().data() + 1)
            .arg(toQString(lesson.title).toHtmlEscaped()),
        richText(first.inWords(first.text, solve(first.setup.parameters), wording), wording),
        [id = lesson.id, &study] { study.openLesson(id); },
        QString("%1/%2").arg(done).arg(lesson.steps.size()));
    if (done == lesson.steps.size()) {
        button->judge(true);
    }
    return button;
}

QLayout* makeLessonGrid(Document& document, bool areElectives)
{
    const int columns = hasLargeText() ? 2 : 3;
    Study& study = document.study();
    auto* grid = new QGridLayout;
    const auto add = [grid, columns](QWidget* card) {
        const int count = grid->count();
        grid->addWidget(card, count / columns, count % columns);
        grid->setColumnStretch(count % columns, 1);
    };
    for (const Lesson& lesson : study.course()) {
        if (lesson.isElective == areElectives) {
            add(makeLessonCard(document, lesson));
        }
    }
    if (!areElectives) {
        add(makeCourseCard("mixed-test",
                           QObject::tr("Mixed test: which lessons need another look?"),
                           QObject::tr("One exercise from each lesson, with one try and no hints."),
                           [&study] { study.takeTest(seedFor(study, mixedTestId)); }));
    }
    return grid;
}

void addWaysOn(QVBoxLayout& column, Document& document)
{
    Study& study = document.study();
    for (const Bookmark& mark : study.bookmarks()) {
        auto* button = new OptionButton(mark.isLesson ? "continue-lesson" : "continue-exercise",
                                        "<b>" + QObject::tr("Continue:") + "</b> " +
                                            plainText(mark.title).toHtmlEscaped(),
                                        [mark, &study] { study.resume(mark); });
        button->setProperty("verdict", "offered");
        column.addWidget(button);
    }
    auto* own = new OptionButton("own-slides", QObject::tr("The slides in this file"),
                                 [&study] { study.openOwnSlides(); });
    column.addWidget(own);
    document.follow(
        own, [own, &document] { own->setHidden(document.slides().empty()); },
        &Document::slidesChanged);
}

void addExercises(QVBoxLayout& column, Study& study)
{
    column.setSpacing(3);
    column.addWidget(makeParagraph(QObject::tr("Exercises, with new numbers each time"), "group"));
    for (const ExerciseKind& kind : exerciseTable()) {
        const std::int64_t solved = study.progress().timesSolved(kind);
        column.addWidget(new OptionButton(
            "exercise-" + toQString(kind.id), plainText(kind.title).toHtmlEscaped(),
            [&kind, &study] { study.practise(kind, seedFor(study, kind.id)); },
            solved == 0 ? QString() : QObject::tr("%1 solved").arg(solved)));
    }
    column.addStretch();
}

} // namespace

StudyPage makeContentsPage(Document& document, Feedback& feedback)
{
    Study& study = document.study();
    QVBoxLayout* column = startPage({}, QObject::tr("The course"));
    column->parentWidget()->setObjectName("course-contents");
    auto* lessons = new QVBoxLayout;
    auto* exercises = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->setSpacing(scaled(18));
    row->addLayout(lessons, 7);
    row->addLayout(exercises, 2);

    lessons->setSpacing(scaled(6));
    addWaysOn(*lessons, document);
    lessons->addLayout(makeLessonGrid(document, false), 2);
    lessons->addWidget(makeParagraph(QObject::tr("Electives, for after the course"), "group"));
    lessons->addLayout(makeLessonGrid(document, true), 1);
    exercises->addLayout(makeLookUps(document, feedback));
    addExercises(*exercises, study);
    return {column->parentWidget(),
            {makeButton("close-course", QObject::tr("Close"),
                        QObject::tr("Return to all the controls"), [&study] { study.close(); }),
             makeCopyButton(document, feedback)}};
}

} // namespace parallax::app
