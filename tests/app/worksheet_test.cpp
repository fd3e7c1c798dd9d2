#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace parallax::test;

class WorksheetTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const QString& name, const QStringList& options)
    {
        runLab(QStringList{"worksheet", "-o", m_folder.filePath(name)} + options);
        return m_folder.filePath(name);
    }

    QString pdfText(const QStringList& options)
    {
        return run("pdftotext", {"-raw", written("sheet.pdf", options), "-"})
            .output.replace(QChar::Nbsp, ' ')
            .simplified();
    }

    /// Variant 1 of this has a screen 60 cm wide with budgets of −8 mm and 10 mm, and a view 1.5 m
    /// wide at 2 m in a scene that ends at 12 m. So tc = 12 · 4.5 cm / 10, and Zzps = 10.8 m / 3.4.
    static QStringList known() { return {"--seed", "3", "--kinds", "cameras"}; }

private slots:
    void onlyTheKeyHasTheAnswers()
    {
        const QString sheet = pdfText(known() + QStringList{"--count", "3"});
        VERIFY_CONTAINS(sheet, "variant 3");
        QVERIFY(!sheet.contains("3.176"));
        const QString key = pdfText(known() + QStringList{"--answers"});
        VERIFY_CONTAINS(key, "5.4 cm");
        VERIFY_CONTAINS(key, "3.176 m");
    }

    void moodleGetsTheAnswerItsToleranceTheSlipsAndTheFigure()
    {
        QXmlStreamReader xml(contentOf(written("bank.xml", known())));
        QStringList trail;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const QString name = xml.name().toString();
            if (name == "file") {
                QVERIFY(!QImage::fromData(QByteArray::fromBase64(xml.readElementText().toLatin1()))
                             .isNull());
            } else if (name == "text" || name == "tolerance") {
                trail.append(name + "=" + xml.readElementText());
            } else {
                trail.append(name + xml.attributes().value("type").toString() +
                             xml.attributes().value("fraction").toString());
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(trail.count("questionnumerical"), 2);
        VERIFY_CONTAINS(trail.join(' '), "answer100 text=5.4 feedback text= tolerance=0.108");
        VERIFY_CONTAINS(trail.join(' '), "answer0 text=2.7 feedback text=<p><span>One eye's half");
    }

    void theSameSeedGivesTheSameBytes()
    {
        const QByteArray first = contentOf(written("a.tex", {"--seed", "9", "--count", "2"}));
        QCOMPARE(first.count("\\subsection*"), 22);
        QCOMPARE(contentOf(written("b.tex", {"--seed", " 9 ", "--count", "2"})), first);
        QVERIFY(contentOf(written("c.tex", {"--seed", "10", "--count", "2"})) != first);
    }

    void badInputIsNamedAndWritesNothing()
    {
        for (const auto& [option, value, cause] : {std::tuple("--count", "0", "1 to 200"),
                                                   {"--count", "1e9", "1 to 200"},
                                                   {"--seed", "-1", "whole number"},
                                                   {"--seed", "1.5", "whole number"},
                                                   {"--kinds", "camera", "“cameras”"},
                                                   {"-o", "sheet.doc", ".pdf, .tex, .xml"}}) {
            const Outcome outcome =
                runLab({"worksheet", "-o", m_folder.filePath("none.pdf"), option, value});
            QCOMPARE(outcome.exitCode, 2);
            VERIFY_CONTAINS(outcome.errors, cause);
        }
        QVERIFY(!QFile::exists(m_folder.filePath("none.pdf")));
    }
};

QTEST_GUILESS_MAIN(WorksheetTest)
#include "worksheet_test.moc"
