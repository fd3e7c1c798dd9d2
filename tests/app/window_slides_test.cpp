#include "app/document/setup_file.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

using namespace parallax;
using namespace parallax::test;

class WindowSlidesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void answerSlideDialog(const QString& title, const QString& notes = {})
    {
        onNextDialog([=](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("title")->setText(title);
            dialog.findChild<QPlainTextEdit*>("notes")->setPlainText(notes);
            dynamic_cast<QDialog&>(dialog).accept();
        });
    }

    static void keep(WindowDriver& user, const QString& title, const QString& notes = {})
    {
        answerSlideDialog(title, notes);
        user.key(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive((user.window().activateWindow(), &user.window())));
    }

    static QString titles(WindowDriver& user)
    {
        QString all;
        for (const LectureSlide& slide : user.window().document().slides()) {
            all += QString::fromStdString(slide.title);
        }
        return all;
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { QSettings().clear(); }

    void slidesAreKeptReorderedUpdatedAndDeletedWithUndo()
    {
        WindowDriver user;
        const Lecture& slides = user.window().document().slides();
        keep(user, "A", "<b>5 < 6</b>");
        user.enter("z_far", "25");
        keep(user, "B");
        QCOMPARE(slides.at(0).notes, "<b>5 < 6</b>");
        QCOMPARE(slides.at(1).setup.parameters.zFar, 25.0);
        auto& list = user.find<QListView>("slide-list");
        const auto thumbnail = [&](int row) {
            return list.model()
                ->index(row, 0)
                .data(Qt::DecorationRole)
                .value<QIcon>()
                .pixmap(176, 99)
                .toImage();
        };
        QTRY_VERIFY(thumbnail(0) != thumbnail(1));

        list.setFocus();
        user.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(titles(user), "BA");
        user.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(titles(user), "BBA");
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Return);
        QCOMPARE(user.parameters().zFar, 10.0);
        user.key(Qt::Key_Up);
        user.key(Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(slides.at(1).setup.parameters.zFar, 10.0);
        user.key(Qt::Key_Delete);
        QCOMPARE(titles(user), "BA");
        for (const char* before : {"BBA", "BBA", "BBA", "BA", "AB", "A"}) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(titles(user), before);
        }
    }

    void aCopiedLessonIsEditedSavedAndStudied()
    {
        WindowDriver user;
        user.key(Qt::Key_F2);
        user.find<QAction>("copy-budget").trigger();
        answerSlideDialog("Mine");
        user.find<QAction>("edit-slide").trigger();
        chooseFile(m_folder.filePath("class.parallax"));
        user.find<QAction>("save").trigger();

        Lecture expected = app::lessonNamed("budget");
        expected[0].title = "Mine";
        expected[0].notes.clear();
        QVERIFY(app::loadWork(m_folder.filePath("class.parallax")).slides == expected);
        user.clickInPanel("own-slides");
        QCOMPARE(user.textOf("study-title"), "Mine");
    }

    void aSlideKeptDuringALessonIsUndoneThere()
    {
        WindowDriver user;
        user.key(Qt::Key_F2);
        user.clickInPanel("lesson-rigs");
        keep(user, "A");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titles(user), "");
        QVERIFY(!user.window().isWindowModified());
        user.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(titles(user), "A");
        QVERIFY(user.window().document().isAside());
    }

    void deletingTheSlideUnderStudyEndsTheStudyAndCanBeUndone()
    {
        WindowDriver user;
        keep(user, "A");
        keep(user, "B");
        user.key(Qt::Key_F2);
        user.clickInPanel("own-slides");
        user.find<QAction>("delete-slide").trigger();
        QCOMPARE(titles(user), "A");
        QVERIFY(!user.window().document().isAside());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titles(user), "AB");
    }

    void escapeAsksBeforeItDiscardsTyping()
    {
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), "Typed");
            onNextDialog([](QWidget& question) { dynamic_cast<QDialog&>(question).reject(); });
            QTest::keyClick(&dialog, Qt::Key_Escape);
            if (dialog.isVisible()) {
                dynamic_cast<QDialog&>(dialog).accept();
            }
        });
        user.key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(titles(user), "Typed");
    }

    void symbolsRenamedDuringALessonAreSaved()
    {
        WindowDriver user;
        user.key(Qt::Key_F2);
        user.clickInPanel("lesson-rigs");
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("tc")->setText("b");
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.find<QAction>("symbols").trigger();
        QCOMPARE(user.window().document().work().setup.notation.symbolOf(Quantity::Tc), "b");
    }

    void aTitlePastTheLimitIsRefusedAndNothingTypedIsLost()
    {
        WindowDriver user;
        QString refusal;
        onNextDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("title")->setText(QString(121, 'x'));
            dynamic_cast<QDialog&>(dialog).accept();
            refusal = dialog.findChild<QLabel*>("refusal")->text();
            dialog.findChild<QLineEdit*>("title")->backspace();
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.key(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(refusal, "120");
        QCOMPARE(titles(user), QString(120, 'x'));
    }

    void theWorksheetDialogWritesASheetAndItsKey()
    {
        WindowDriver user;
        onNextDialog([this](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("count")->setText("2");
            chooseFile(m_folder.filePath("week 3.pdf"));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.find<QAction>("worksheet").trigger();
        VERIFY_CONTAINS(run("pdftotext", {m_folder.filePath("week 3.pdf"), "-"}).output,
                        "Stereoscopy worksheet 1, variant 2");
        VERIFY_CONTAINS(run("pdftotext", {m_folder.filePath("week 3-key.pdf"), "-"}).output,
                        "Answer key: worksheet 1, variant 2");
    }
};

QTEST_MAIN(WindowSlidesTest)
#include "window_slides_test.moc"
