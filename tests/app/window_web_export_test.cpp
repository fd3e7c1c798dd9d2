#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QTemporaryDir>

using namespace parallax;
using namespace parallax::test;

class WindowWebExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { prepareApplication(); }

    void theDialogWritesThePagesThatTheFlagsDo_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("This figure") << QStringList{"--figure", "frustum"};
        QTest::newRow("My slides, as a deck") << QStringList{"--deck", "--notes"};
        QTest::newRow("A lesson, as a deck") << QStringList{"--deck", "--lesson", "all"};
    }

    void theDialogWritesThePagesThatTheFlagsDo()
    {
        QFETCH(const QStringList, flags);
        const QTemporaryDir folder;
        const QString talk = folder.filePath("talk.parallax");
        writeFile(talk,
                  R"({"format": "parallax-lab", "version": 2, "slides": [{"notes": "Aside"}]})");
        WindowDriver user;
        user.drop(talk);
        onNextDialog([&](QWidget& dialog) {
            pick(*dialog.findChild<QComboBox*>("what"), QTest::currentDataTag());
            pick(*dialog.findChild<QComboBox*>("format"), "Web page, live");
            dialog.findChild<QCheckBox*>("page-notes")->setChecked(flags.contains("--notes"));
            chooseFile(folder.filePath("window"));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        user.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(runLab(QStringList{"export", talk, "-o", folder.filePath("flags.html")} + flags)
                     .exitCode,
                 0);
        const QByteArray page = contentOf(folder.filePath("window.html"));
        QVERIFY(page == contentOf(folder.filePath("flags.html")));
        QCOMPARE(page.contains("\"Aside\""), flags.contains("--notes"));
    }

    void withoutTheBrowserEditionItSaysWhatToRun()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("bin"));
        const QString alone = m_folder.filePath("bin/parallax-lab");
        QVERIFY(QFile::copy(labPath(), alone));
        const Outcome outcome = run(alone, {"export", "-o", m_folder.filePath("a.html")});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "./run web");
        QVERIFY(!QFile::exists(m_folder.filePath("a.html")));
    }
};

QTEST_MAIN(WindowWebExportTest)
#include "window_web_export_test.moc"
