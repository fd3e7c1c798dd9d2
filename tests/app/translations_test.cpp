#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/wine.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace parallax::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList sourcesIn(const QString& path)
    {
        static const QRegularExpression source("<source>([^<]*)</source>");
        QStringList sources;
        for (const QRegularExpressionMatch& match : source.globalMatch(contentOf(path))) {
            sources.append(match.captured(1));
        }
        sources.sort();
        return sources;
    }

    static QStringList placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%\d|\{[^{}]*\}|--[a-z][a-z-]*)");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found.append(match.captured());
        }
        found.removeDuplicates();
        found.sort();
        return found;
    }

private slots:
    void everyStringIsFinishedAndKeepsItsPlaceholders()
    {
        for (const QFileInfo& file : QDir(SOURCE_DIR "/translations").entryInfoList({"*.ts"})) {
            QXmlStreamReader xml(contentOf(file.filePath()));
            QString source;
            int count = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.isStartElement() && xml.name() == u"translation") {
                    const bool isFinished = !xml.attributes().hasAttribute("type");
                    const QString translation = xml.readElementText();
                    QVERIFY2(isFinished && !translation.isEmpty() &&
                                 placeholdersIn(translation) == placeholdersIn(source),
                             qPrintable(file.fileName() + ": " + source));
                    ++count;
                }
            }
            QVERIFY(!xml.hasError() && count > 1000);
        }
    }

    void numbersTakeTheLanguagesFormButFilesDoNot()
    {
        VERIFY_CONTAINS(runLab({"solve", "--lang", "pt_BR"}).output, "14,12 cm");
        VERIFY_CONTAINS(runLab({"list", "lessons", "--lang", "ko"}).output, "시차");
        QCOMPARE(runLab({"solve", "--json", "--lang", "pt_BR", "--set", "z_far=12.5"}).output,
                 runLab({"solve", "--json", "--set", "z_far=12.5"}).output);
    }

    void theSystemsLanguageIsTaken()
    {
        SKIP_ON_WINDOWS("Its language is no variable.");
        VERIFY_CONTAINS(
            runLab({"list", "lessons"}, false, {"LANGUAGE=pt_BR", "LC_ALL=pt_BR.UTF-8"}).output,
            "paralaxe");
    }

    void theCataloguesHoldEveryString()
    {
        const QTemporaryDir folder;
        const Outcome outcome =
            run(CMAKE_PATH, {"-E", "chdir", folder.path(), CMAKE_PATH,
                             QString("-DLUPDATE=") + LUPDATE_PATH, "-DCATALOGUES=fresh_ko.ts", "-P",
                             QString(SOURCE_DIR) + "/translations/extract.cmake"});
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        const QStringList fresh = sourcesIn(folder.filePath("fresh_ko.ts"));
        QVERIFY(fresh.contains("in front of the screen")); // From core.
        QVERIFY(fresh.contains("Parallax budget"));        // From the window.
        QVERIFY(fresh.contains("Recap"));                  // From the course.
        for (const char* language : {"ko", "pt_BR"}) {
            QVERIFY2(
                sourcesIn(QString(SOURCE_DIR "/translations/parallax-lab_%1.ts").arg(language)) ==
                    fresh,
                "Build the target update-translations.");
        }
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
