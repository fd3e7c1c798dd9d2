#include "app/language/language.h"
#include "app/views/figure_widget.h"
#include "core/course/beats.h"
#include "core/model/parameter_table.h"
#include "tests/support/checks.h"
#include "tests/support/figure_checks.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTextBrowser>
#include <QToolButton>

using namespace parallax;
using namespace parallax::test;

class WindowCourseTest : public QObject {
    Q_OBJECT

    /// With the step's own controls, as a student would.
    static void doTask(WindowDriver& user, const Task& task)
    {
        auto& panel = user.find<QFrame>("study");
        for (const auto& [key, value] : task.answer) {
            const QString name = QString::fromStdString(key);
            if (const double* number = std::get_if<double>(&value)) {
                auto* field = panel.findChild<QLineEdit*>(name);
                QVERIFY(field != nullptr && field->isVisible());
                field->selectAll();
                QTest::keyClicks(
                    field,
                    QString::number(*number, 'g', 17) +
                        (findParameter(key)->number()->measure == Measure::Length ? " m" : ""));
                QTest::keyClick(field, Qt::Key_Return);
            } else {
                auto* list = panel.findChild<QComboBox*>(name);
                QVERIFY(list != nullptr && list->isVisible());
                const std::vector<Choice>& choices = findParameter(key)->choice()->choices;
                pick(*list, app::plainText(std::ranges::find(choices, std::get<std::string>(value),
                                                             &Choice::id)
                                               ->label));
            }
        }
    }

    static void answerRightly(WindowDriver& user)
    {
        const std::vector<Part> parts =
            user.window().workspace().study().practice()->exercise().parts;
        int ordinal = 0;
        for (const Part& part : parts) {
            const QString suffix = "-" + QString::number(++ordinal);
            if (part.isChoice()) {
                user.clickInPanel("option" + suffix +
                                  QString::fromStdString(
                                      optionLetter(static_cast<std::size_t>(part.right.value))));
            } else {
                user.enter(
                    "answer" + suffix,
                    QString::number(part.right.value / std::pow(10.0, part.right.unit.exponent),
                                    'e', 5));
            }
            VERIFY_CONTAINS(user.textOf("verdict" + suffix), "Right.");
        }
    }

    static void playExercise(WindowDriver& user, const SetExercise& set)
    {
        QCOMPARE(user.find<app::FigureWidget>("working").isVisible(), set.isWorked);
        if (!set.isWorked) {
            answerRightly(user);
        }
        QVERIFY(user.find<app::FigureWidget>("working").isVisible());
    }

    static void playStep(WindowDriver& user, const Slide& step)
    {
        if (step.exercise) {
            playExercise(user, *step.exercise);
            return;
        }
        QVERIFY(user.window().workspace().setup() == step.setup);
        QVERIFY(user.window().workspace().navigator().shown() == step.figureStep);
        QCOMPARE(user.diagram().isVisible(), hasFigure(step.views));

        if (step.prediction) {
            const std::size_t wrong = step.prediction->right == 0 ? 1 : 0;
            QVERIFY(!step.task || !user.find<QToolButton>("show-me").isVisible());
            user.clickInPanel("option-" + QString::fromStdString(optionLetter(wrong)));
            VERIFY_CONTAINS(user.textOf("verdict"),
                            "No, it is " +
                                QString::fromStdString(optionLetter(step.prediction->right)));
        }
        if (step.task) {
            QVERIFY(!user.find<QLabel>("success").isVisible());
            doTask(user, *step.task);
            QVERIFY(user.find<QLabel>("success").isVisible());
            user.key(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(!user.find<QLabel>("success").isVisible());
            user.clickInPanel("show-me");
            QVERIFY(user.find<QLabel>("success").isVisible());
        }
        for (const QLabel* label : user.find<QFrame>("study").findChildren<QLabel*>()) {
            QVERIFY2(!label->text().contains('{'), qPrintable(label->text()));
        }
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { QSettings().clear(); }

    void everyLessonPlaysAndLeavesUnsavedWorkAlone()
    {
        WindowDriver user;
        user.window().resize(1280, 720);
        user.enter("z_far", "25");
        const Document own = user.window().workspace().document();
        user.key(Qt::Key_F2);
        const std::vector<Lesson> course = loadCourse();
        QCOMPARE(course.size(), 24);
        for (const Lesson& lesson : course) {
            const QString button = "lesson-" + QString::fromStdString(lesson.id);
            user.clickInPanel(button);
            for (const Slide& step : lesson.steps) {
                playStep(user, step);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(user.textOf("study-title")));
                QVERIFY(user.window().workspace().document() == own);
                user.clickButton("lesson-next");
            }
            VERIFY_CONTAINS(user.find<QAbstractButton>(button).accessibleName(),
                            QString("%1/%1").arg(lesson.steps.size()));
        }
        user.clickButton("close-course");
        QCOMPARE(user.fieldText("z_far"), "25 m");
        QVERIFY(user.window().isWindowModified());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.parameters().zFar, 10.0);
    }

    void theFirstStartOffersTheCourseAndALaterOneResumesIt()
    {
        {
            WindowDriver user;
            user.window().greet();
            waitUntilIdle();
            QVERIFY(QApplication::activeModalWidget() == nullptr);
            user.clickButton("banner-yes");
            user.clickButton("lesson-next");
            user.clickButton("lesson-next");
            QCOMPARE(user.textOf("study-title"), "Depth without glasses");
        }
        WindowDriver user;
        user.window().greet();
        waitUntilIdle();
        QCOMPARE(user.find<QToolButton>("banner-yes").text(), "Continue");
        user.clickButton("banner-yes");
        QCOMPARE(user.textOf("study-title"), "Depth without glasses");
        user.key(Qt::Key_F2);
        VERIFY_CONTAINS(user.find<QAbstractButton>("lesson-two-eyes").accessibleName(), "2/16");
        user.clickInPanel("continue-lesson");
        QCOMPARE(user.textOf("study-title"), "Depth without glasses");
    }

    void theMixedTestLeadsBackToALessonAndKeepsItsPlace()
    {
        WindowDriver user;
        user.key(Qt::Key_F2);
        user.clickInPanel("mixed-test");
        QTest::keyClicks(&user.find<QLineEdit>("answer-1"), "12*");
        user.key(Qt::Key_F2);
        user.clickInPanel("continue-exercise");
        QCOMPARE(user.find<QLineEdit>("answer-1").text(), "12*");
        user.enter("answer-1", "12*999");
        VERIFY_CONTAINS(user.textOf("verdict-1"), "Too high.");
        for (int question = 2; question <= 13; ++question) {
            user.clickButton("lesson-next");
            answerRightly(user);
        }
        user.clickButton("lesson-next");
        QVERIFY(user.find<QFrame>("study").findChild<QWidget*>("revisit-primer") == nullptr);
        user.clickInPanel("revisit-two-eyes");
        user.clickInPanel("open-formulas");
        VERIFY_CONTAINS(
            textOf(user.find<QDialog>("formula-sheet").findChild<app::FigureWidget*>()->figure()),
            "HIT");
        user.clickInPanel("return");
        QCOMPARE(user.textOf("study-title"), "Your results");
    }

    void aWrongAnswerIsDiagnosedAndThenHinted()
    {
        WindowDriver user;
        user.window().workspace().study().practise(exerciseTable()[1], 5);
        waitUntilIdle();
        const Parameters& given = user.parameters();
        const bool isFront =
            user.window().workspace().study().practice()->exercise().parts[0].right.value < 0;
        const double right = 2 * given.screenDistance *
                             std::tan(glm::radians(isFront ? given.betaMin : given.betaMax) / 2);
        QVERIFY(!textOf(user.diagram().figure()).contains('='));
        QVERIFY(user.diagram().figure().handles.empty());
        const auto answer = [&](const QString& typed) {
            user.find<QLineEdit>("answer-1").clear();
            user.enter("answer-1", typed);
            return user.textOf("verdict-1");
        };
        VERIFY_CONTAINS(answer("5 deg"), "wrong kind of unit");
        VERIFY_CONTAINS(answer(QString::number(500 * right)), "half");
        QVERIFY(user.find<QLabel>("hint-1").isHidden());
        VERIFY_CONTAINS(answer(QString::number(-right) + " m"), "sign");
        QVERIFY(user.find<QLabel>("hint-1").isVisible());
        VERIFY_CONTAINS(answer(QString::number(100 * right, 'f', 2).replace('.', ',') + " cm"),
                        "Right.");
        QVERIFY(user.find<app::FigureWidget>("working").isVisible());
        VERIFY_CONTAINS(textOf(user.diagram().figure()), "=");
        QCOMPARE(user.window().workspace().study().progress().timesSolved(exerciseTable()[1]), 1);
    }

    void everyExerciseOpensAndShowsItsSolution()
    {
        WindowDriver user;
        user.window().resize(1280, 720);
        for (const ExerciseKind& kind : exerciseTable()) {
            user.key(Qt::Key_F2);
            user.clickInPanel("exercise-" + app::toQString(kind.id));
            QCOMPARE(user.status(), "");

            user.clickInPanel("show-solution");

            VERIFY_CONTAINS(user.textOf("verdict-1"), "The answer is");
            QVERIFY(!user.find<app::FigureWidget>("working").figure().rows.empty());
            QCOMPARE(user.window().workspace().study().progress().timesSolved(kind), 0);
        }
    }

    void theGlossaryFindsASymbolByAnotherBooksName()
    {
        WindowDriver user;
        user.key(Qt::Key_F3);
        auto& glossary = user.find<QDialog>("glossary");
        const auto* table = glossary.findChild<QTextBrowser*>();
        VERIFY_CONTAINS(table->toPlainText(), "Zfar");
        glossary.findChild<QLineEdit*>()->setText(" Interaxial");
        VERIFY_CONTAINS(table->toPlainText(), "tc");
        QVERIFY(!table->toPlainText().contains("Zfar"));
    }
};

QTEST_MAIN(WindowCourseTest)
#include "window_course_test.moc"
