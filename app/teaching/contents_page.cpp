#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/teaching/option_button.h"
#include "app/teaching/study_page.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRandomGenerator>
#include <QToolButton>

namespace parallax::app {

namespace {

QWidget* makeCopyButton(Study& study, Feedback& feedback)
{
    QToolButton* button =
        makeButton("copy-lesson", QObject::tr("Copy a Lesson"),
                   QObject::tr("Add a lesson's steps to your own slides, to edit them"), [] {});
    auto* menu = new QMenu(button);
    for (const Lesson& lesson : study.course()) {
        const QString id = toQString(lesson.id);
        menu->addAction(
                lesson.title, menu,
                [id, &feedback, &document = study.document()] {
                    try {
                        const Lecture steps = lessonNamed(id, document.setup().notation);
                        document.changeSlides(QObject::tr("Copy lesson"), [&](Lecture& slides) {
                            slides.insert(slides.end(), steps.begin(), steps.end());
                        });
                    } catch (const BadInput& error) {
                        feedback.say(Feedback::Kind::Refusal, error.message().toHtmlEscaped());
                    }
                })
            ->setObjectName("copy-" + id);
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

StudyPage makeContentsPage(Study& study, Feedback& feedback)
{
    QVBoxLayout* column = startPage({}, QObject::tr("The course"));
    column->setSpacing(3);
    auto* own = new OptionButton("own-slides", QObject::tr("The slides in this file"),
                                 [&study] { study.openOwnSlides(); });
    column->addWidget(own);
    const auto offerOwn = [own, &study] { own->setHidden(study.document().slides().empty()); };
    QObject::connect(&study.document(), &Document::slidesChanged, own, offerOwn);
    offerOwn();

    std::size_t index = 0;
    for (const Lesson& lesson : study.course()) {
        const int done = Study::stepsDone(lesson);
        auto* button = new OptionButton(
            "lesson-" + toQString(lesson.id),
            QString("%1. %2").arg(index + 1).arg(lesson.title.toHtmlEscaped()),
            [index, &study] { study.openLesson(index); },
            QString("%1/%2").arg(done).arg(lesson.steps.size()));
        if (std::cmp_equal(done, lesson.steps.size())) {
            button->judge(true);
        }
        column->addWidget(button);
        ++index;
    }

    column->addWidget(makeParagraph(QObject::tr("Exercises, with new numbers each time"), "group"));
    for (const ExerciseKind& kind : exerciseTable()) {
        const int solved = Study::timesSolved(kind);
        column->addWidget(new OptionButton(
            "exercise-" + toQString(kind.id), plainText(kind.title).toHtmlEscaped(),
            [&kind, &study] {
                study.practise(kind, QRandomGenerator::global()->bounded(1U, 10'000U));
            },
            solved == 0 ? QString() : QObject::tr("%1 solved").arg(solved)));
    }
    column->addStretch();
    return {column->parentWidget(),
            {makeButton("close-course", QObject::tr("Close"),
                        QObject::tr("Return to all the controls"), [&study] { study.close(); }),
             makeCopyButton(study, feedback),
             makeButton("open-glossary", QObject::tr("Glossary"),
                        QObject::tr("Every symbol and term, with its other names"),
                        [&feedback] { emit feedback.actionRequested("glossary"); })}};
}

} // namespace parallax::app
