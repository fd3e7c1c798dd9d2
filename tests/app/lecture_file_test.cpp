#include "app/files/document_io.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/random_setups.h"
#include "tests/support/window_driver.h"
#include "tests/support/wine.h"
#include "tests/support/zip_files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QXmlStreamReader>

using namespace parallax;
using namespace parallax::test;

namespace {

constexpr auto markup = R"(<b>R&D</b> 5% {\x} ]]> $1 %1)";

Document longLecture(double zFar = 10)
{
    Document document{refitted({parametersFrom(QString("z_far=%1").arg(zFar)), {}})};
    RandomSetups random(3);
    for (std::size_t index = 0; index < 200; ++index) {
        const FigureSpec& figure = figureTable()[index % figureTable().size()];
        Slide slide = slideOf(refitted({random.everyday(Mode::Auto), {}}), {&figure, 0},
                              "Title " + std::to_string(index + 1));
        slide.notes = std::string(markup) + "\nSecond line, é";
        slide.text = "<i>Text</i>";
        document.slides.push_back(slide);
    }
    return document;
}

/// The other process of the tests that kill one: it saves two versions in turn, or edits and waits.
int playVictim(const QString& path)
{
    app::QtWorkspace workspace(longLecture(20));
    app::DocumentFile file(workspace, path);
    app::Recovery recovery(file);
    for (int turn = 0; !path.isEmpty(); ++turn) {
        workspace.change({}, [turn](Setup& setup) { setup.parameters.zFar = 20 + (turn % 2); });
        file.save(path);
        std::puts("saved");
        std::fflush(stdout);
    }
    workspace.changeSlides({}, [](Lecture& slides) { slides[7].title = "Unsaved"; });
    return QApplication::exec();
}

} // namespace

class LectureFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const Document& document)
    {
        writeFile(m_folder.filePath("long.parallax"), app::fileContentOf(document));
        return m_folder.filePath("long.parallax");
    }

    static QString textOf(const QByteArray& part)
    {
        QXmlStreamReader xml(part);
        xml.readNextStartElement();
        const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        return xml.hasError() ? xml.errorString() : text;
    }

private slots:
    void twoHundredSlidesReopenEqualAndExport()
    {
        const Document document = longLecture();
        const QString path = saved(document);
        QVERIFY(app::loadDocument(path) == document);

        const QString pptx = m_folder.filePath("long.pptx");
        QCOMPARE(runLab({"export", path, "--deck", "--width", "640", "-o", pptx}, true).exitCode,
                 0);
        // Some slides take two pages.
        const QMap<QString, QByteArray> zip = unzipped(pptx);
        const QString last =
            QString("lide%1.xml").arg(zip.keys().filter("ppt/slides/slide").size());
        VERIFY_CONTAINS(textOf(zip["ppt/slides/s" + last]), "Title 200");
        VERIFY_CONTAINS(textOf(zip["ppt/slides/s" + last]), "<i>Text</i>");
        VERIFY_CONTAINS(textOf(zip["ppt/notesSlides/notesS" + last]), markup);
        QVERIFY(zip.contains("ppt/presProps.xml"));
        const QString xml = zip["ppt/slides/slide1.xml"];
        for (const char* part :
             {"<p:ph type=\"title\"", "lang=\"en", "<a:schemeClr val=\"accent1\""}) {
            VERIFY_CONTAINS(xml, part);
        }
        QVERIFY(!xml.contains("Noto") && !xml.contains("STIX"));
        QVERIFY(zip.contains("ppt/media/image1.png"));

        const QString pdf = m_folder.filePath("long.pdf");
        const Outcome headless = runLab({"export", path, "--deck", "--notes", "-o", pdf});
        QCOMPARE(headless.exitCode, 0);
        VERIFY_CONTAINS(run("pdfimages", {"-list", pdf}).output, "rgb");
        const QString text = run("pdftotext", {pdf, "-"}).output;
        const qsizetype notes = text.indexOf("Notes for slide 1:");
        VERIFY_CONTAINS(text.left(notes), "Title 200");
        QCOMPARE(text.mid(notes).count(markup), 200);
    }

    void aPptxHasAnOutlineEquationsAndEachPictureOnce()
    {
        const QString pptx = m_folder.filePath("example.pptx");
        const QString example = SOURCE_DIR "/resources/examples/lecture.parallax";
        QCOMPARE(runLab({"export", example, "--deck", "--width", "640", "-o", pptx}, true).exitCode,
                 0);
        const QMap<QString, QByteArray> zip = unzipped(pptx);
        const QStringList parts = zip.keys();
        QCOMPARE(parts.filter("media/own").size(), 2); // The logo and the stereoscope.
        const auto source = [&](const QString& name) { return QString(zip[name]); };
        for (const QString& name : parts) {
            QXmlStreamReader xml(name.contains("media/") ? "<a/>" : source(name));
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement &&
                    xml.name() == u"Relationship") {
                    const QString target =
                        QDir::cleanPath(QFileInfo(name).path() + "/../" +
                                        xml.attributes().value("Target").toString());
                    QVERIFY2(parts.contains(target), qPrintable(name + " lacks " + target));
                }
            }
            QVERIFY2(!xml.hasError(), qPrintable(name));
        }
        VERIFY_CONTAINS(source("ppt/theme/theme1.xml"), "<a:lt1><a:srgbClr val=\"FFFDF8\"/>");
        VERIFY_CONTAINS(source("ppt/slides/slide1.xml"), "type=\"ctrTitle\"");
        for (const char* part : {"type=\"body\"", "type=\"ftr\"", "<a:buAutoNum"}) {
            VERIFY_CONTAINS(source("ppt/slides/slide2.xml"), part);
        }
        VERIFY_CONTAINS(source("ppt/slides/slide3.xml"), "descr=\"Two mirrors at right angles");
        // Zp = e·D/(e − P), as an equation and again as shapes.
        const QString formula = source("ppt/slides/slide11.xml");
        const auto textIn = [&](const QString& tag) {
            return formula.section("<" + tag + ">", 1, 1)
                .section("</" + tag + ">", 0, 0)
                .remove(QRegularExpression("<[^>]*>"));
        };
        QCOMPARE(textIn("m:num") + "/" + textIn("m:den"), "e·D/e−P");
        QCOMPARE(textIn("mc:Fallback").remove(' '), "Zp=e·De−P");
    }

    void aLessonExportsWithItsPicturesWhereThereIsADisplay()
    {
        const QString pdf = m_folder.filePath("lesson.pdf");
        QCOMPARE(runLab({"list", "lessons"}).output.count('\n'), 24);
        const Outcome outcome =
            runLab({"export", "--lesson", "window", "--deck", "--hide", "notes", "-o", pdf}, true);
        QVERIFY2(outcome.exitCode == 0 && !outcome.errors.contains("warning"),
                 qPrintable(outcome.errors));
        // Fourteen steps, four answers, and two steps of working for each of two exercises.
        VERIFY_CONTAINS(run("pdfinfo", {pdf}).output.simplified(), "Pages: 22 ");
        QCOMPARE(run("pdfimages", {"-list", pdf}).output.count(" rgb "), 13);
        const Outcome typo = runLab({"export", "--lesson", "windw", "--deck", "-o", pdf});
        QCOMPARE(typo.exitCode, 2);
        VERIFY_CONTAINS(typo.errors, "“window”");
    }

    void aKillDuringASaveLeavesAWholeFile()
    {
        const QString path = m_folder.filePath("killed.parallax");
        const Lecture slides = longLecture().slides;
        for (unsigned long trial = 0; trial < 12; ++trial) {
            QProcess victim;
            // On Windows a warning would else end the wait for its first save.
            victim.setProcessChannelMode(QProcess::ForwardedErrorChannel);
            victim.start(QCoreApplication::applicationFilePath(), {"--victim", path});
            QVERIFY(victim.waitForReadyRead(120'000));
            QThread::msleep(7 * trial);
            victim.kill();
            victim.waitForFinished();
            QVERIFY(app::loadDocument(path).slides == slides);
        }
        std::ranges::for_each(app::findLeftovers(), &app::Leftover::discard);
    }

    void unsavedWorkSurvivesAKill()
    {
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/unsaved");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--victim"});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(copies.path()).entryList({"*.parallax"}).isEmpty(), 120'000);
        QVERIFY(app::findLeftovers().isEmpty()); // Its window is still open.
        victim.kill();
        victim.waitForFinished();
        {
            WindowDriver user;
            user.window().greet();
            waitUntilIdle();
            user.clickButton("banner-yes");
            QCOMPARE(user.window().workspace().slides().at(7).title, "Unsaved");
            QVERIFY(user.window().isWindowModified());
        }
        QVERIFY(app::findLeftovers().isEmpty());
    }

    void recoveredWorkKeepsItsFileUnlessThatWasSavedSince()
    {
        const QString path = m_folder.filePath("overtaken.parallax");
        for (const bool isOvertaken : {false, true}) {
            writeFile(path, "as it was opened");
            try {
                app::QtWorkspace workspace({refitted({}), {}});
                const app::DocumentFile own(workspace, path);
                app::Recovery recovery(own);
                if (isOvertaken) { // Before the copy is written, so the times of the files do not
                                   // tell.
                    writeFile(path, "as another window saved it");
                }
                workspace.change({}, [](Setup& setup) { setup.parameters.zFar = 25; });
                QVERIFY(recovery.keep());
                throw std::runtime_error("a crash");
            } catch (const std::runtime_error&) {
                QCOMPARE(app::findLeftovers().size(), 1);
            }

            WindowDriver user;
            user.window().greet();
            waitUntilIdle();
            user.clickButton("banner-yes");
            QCOMPARE(user.parameters().zFar, 25.0);
            QCOMPARE(user.window().file().path(), isOvertaken ? QString() : path);
        }
    }
};

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    prepareApplication();
    if (QApplication::arguments().value(1) == "--victim") {
        return playVictim(QApplication::arguments().value(2));
    }
    LectureFileTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
#include "lecture_file_test.moc"
