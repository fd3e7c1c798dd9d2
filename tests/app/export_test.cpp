#include "tests/support/checks.h"
#include "tests/support/pictures.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

using namespace parallax::test;

/// Exports with no display, and has other programs read the files.
class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString exported(const QString& name, const QStringList& options = {})
    {
        QString path = m_folder.filePath(name);
        const Outcome outcome =
            runLab(QStringList{"export", "--figure", "frustum", "-o", path} + options);
        if (outcome.exitCode != 0) {
            QTest::qFail(qPrintable(outcome.errors), __FILE__, __LINE__);
        }
        return path;
    }

    QImage drawnByRsvg(const QString& path)
    {
        run("rsvg-convert", {"--width=1920", path, "-o", m_folder.filePath("rsvg.png")});
        return QImage(m_folder.filePath("rsvg.png"));
    }

private slots:
    void svgAndPdfLookLikeThePng()
    {
        const QImage ours(exported("a.png"));
        QCOMPARE(ours.size(), QSize(1920, 1080));
        QVERIFY(shareThatDiffers(ours, QImage(exported("b.png", {"--set", "z_near=4"}))) > 0.02);

        QCOMPARE_LT(shareThatDiffers(ours, drawnByRsvg(exported("a.svg"))), 0.002);
        QCOMPARE_LT(shareThatDiffers(ours, drawnByRsvg(exported("b.SVG", {"--text", "editable"}))),
                    0.002);
        run("pdftoppm",
            {"-png", "-r", "288", "-singlefile", exported("a.pdf"), m_folder.filePath("poppler")});
        const QImage poppler(m_folder.filePath("poppler.png"));
        QCOMPARE(poppler.size(), 2 * ours.size());
        QCOMPARE_LT(shareThatDiffers(ours, poppler), 0.002);
    }

    void svgIsPureVectorWithTextOnRequest()
    {
        const QByteArray outlines = contentOf(exported("a.svg"));
        QVERIFY(outlines.contains("<path") && !outlines.contains("<text") &&
                !outlines.contains("<image"));
        QVERIFY(contentOf(exported("a.svg", {"--text", "editable"})).contains("14.12"));
        VERIFY_CONTAINS(run("pdftotext", {exported("a.pdf"), "-"}).output, "14.12");
    }

    void sizeAndThemeAreObeyed()
    {
        const QImage dark(exported("a.png", {"--size", "800x600", "--theme", "dark"}));
        QCOMPARE(dark.size(), QSize(800, 600));
        QVERIFY(qGray(dark.pixel(0, 0)) < 50);
        QVERIFY(QImage(exported("a.png", {"--theme", "print"})).allGray());
    }

    void aFailedWriteKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.svg");
        writeFile(path, "old");
        // A limit on file size fails a write as a full disk does.
        const Outcome outcome =
            run("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" export -o "$1")", PROGRAM_PATH,
                       path});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "Cannot write");
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"kept.svg"});
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
