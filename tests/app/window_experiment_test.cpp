#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTextBrowser>

using namespace parallax;
using namespace parallax::test;

class WindowExperimentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void press(QWidget& dialog, const char* name)
    {
        dialog.findChild<QPushButton*>(name)->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        dialog.repaint();
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void oneAnswerThroughoutGivesNoThresholdAndEscapeLeaves()
    {
        WindowDriver user;
        QString words;
        onNextDialog([&](QWidget& dialog) {
            for (const char* name : {"next", "next", "next", "ring", "start"}) {
                press(dialog, name);
            }
            while (dialog.findChild<QPushButton*>("answer-Up") != nullptr) {
                QTest::qWait(60);
                press(dialog, "answer-Up");
            }
            words = dialog.findChild<QLabel*>("experiment-words")->text();
            QVERIFY(dialog.findChild<QPushButton*>("use") == nullptr);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        user.find<QAction>("try-acuity").trigger();
        VERIFY_CONTAINS(words, "no threshold found");
        QCOMPARE(user.undoSteps(), 0U);
    }

    void aSplitScreenHasItsButtonsInBothHalves()
    {
        WindowDriver user;
        bool isReady = false;
        onNextDialog([&](QWidget& dialog) {
            if (dialog.findChild<QPushButton*>("set-up") != nullptr) {
                press(dialog, "set-up");
            }
            auto* views = dialog.findChild<QComboBox*>();
            views->setCurrentIndex(views->findData("side-by-side-half"));
            emit views->activated(views->currentIndex());
            for (const char* name : {"next", "next", "next"}) {
                press(dialog, name);
            }
            QTest::qWait(100);
            auto* split = dialog.findChild<QWidget*>("split-screen");
            const auto* ring = dialog.findChild<QPushButton*>("ring");
            const QPoint place = ring->mapTo(&dialog, ring->rect().center());
            if (split->isVisible()) {
                QTest::mouseClick(split, Qt::LeftButton, {},
                                  {(place.x() + split->width()) / 2, place.y()});
                isReady = dialog.findChild<QPushButton*>("start") != nullptr && split->isVisible();
            }
            dialog.close();
        });
        user.find<QAction>("try-fusion").trigger();
        QVERIFY(isReady);
    }

    void aPastedRigIsCheckedAndItsTextOutlastsTheWindow()
    {
        WindowDriver user;
        const QString printed =
            "1 0 0 0 0 1.7778 0 0 0 0 -1.0202 -1 0 0 -1.0101 0  1 0 0 0 0 1 0 0 0 0 1 0 %1 0 0 1\n";
        const auto report = [&] { return user.find<QTextBrowser>("check-report").toPlainText(); };
        user.find<QAction>("check-renderer").trigger();
        user.find<QPlainTextEdit>("check-matrices").setPlainText(printed.arg(0.1));
        user.find<QPushButton>("check-now").click();
        VERIFY_CONTAINS(report(), "too few numbers: 32");
        user.find<QAction>("check-renderer").trigger();
        user.find<QPlainTextEdit>("check-matrices").appendPlainText(printed.arg(-0.1));
        user.find<QPushButton>("check-now").click();
        VERIFY_CONTAINS(report(), "20 cm");
        QCOMPARE(user.undoSteps(), 1U);
        user.window().workspace().undo();
        QVERIFY(!report().contains("faulty"));
    }

    void resultsThatAreDroppedOnASlideShowThereWithOneUndo()
    {
        const QString path = m_folder.filePath("Ana Silva.csv");
        writeFile(path, "Measure,Value,Low,High,Unit\r\nacuity,42,33,55,arcsec\r\n");
        WindowDriver user;
        user.find<QAction>("film-example").trigger();
        app::QtWorkspace& workspace = user.window().workspace();
        const Slide before = workspace.slides().front();
        user.drop(path);
        QTRY_COMPARE(workspace.slides().front().setup.classResults,
                     (ClassResults{{EyeMeasure::Acuity, {42}}}));
        QVERIFY(workspace.navigator().shown().figure->id == "class-results" &&
                hasFigure(workspace.slides().front().views));
        workspace.undo();
        QVERIFY(workspace.slides().front() == before);
    }
};

QTEST_MAIN(WindowExperimentTest)
#include "window_experiment_test.moc"
