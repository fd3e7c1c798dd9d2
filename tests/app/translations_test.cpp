#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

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

private slots:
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
