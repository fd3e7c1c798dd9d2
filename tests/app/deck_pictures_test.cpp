#include "app/export/deck_pictures.h"
#include "app/export/painted_files.h"
#include "app/export/png_files.h"
#include "app/export/pptx_file.h"
#include "app/render/offscreen_renderer.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/random_setups.h"
#include "tests/support/zip_files.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace parallax;
using namespace parallax::app;
using namespace parallax::test;

/// How the stereo pictures get into a PDF or a PPTX, as other programs read them.
class DeckPicturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Seven, of which two have no picture, and two repeat that of a page that is not beside them.
    static std::vector<Page> sevenPages()
    {
        const auto renderer = std::make_shared<OffscreenRenderer>();
        const auto page = [&](const char* assignments, double width) {
            Page made{{}, "Title", {640, 360}};
            made.figure.size = {640, 360};
            if (width > 0) {
                made.pictures.push_back({Rect::at({0, 0}, {width, width * 9 / 16}),
                                         refitted({parametersFrom(assignments), {}}), renderer});
            }
            return made;
        };
        return {page("z_far=6", 320), page("", 0), page("z_far=30", 640), page("z_far=30", 320),
                page("z_far=6", 320), page("", 0), page("z_far=30", 640)};
    }

    static QImage expectedOn(const Page& page)
    {
        const PagePicture& picture = page.pictures.front();
        return renderToImage(picture.setup,
                             QSizeF(picture.area.width(), picture.area.height()).toSize());
    }

    static QImage plain(const QImage& image) { return image.convertToFormat(QImage::Format_RGB32); }

private slots:
    void packingLosesNothing()
    {
        // Noise cannot be compressed at all.
        for (const QSize size : {QSize(1, 1), QSize(3, 70), QSize(1001, 333)}) {
            QImage noise(size, QImage::Format_RGB32);
            QRandomGenerator random(1);
            for (int index = 0; index < size.width() * size.height(); ++index) {
                noise.setPixel(index % size.width(), index / size.width(), random.generate());
            }
            QCOMPARE(plain(QImage::fromData(encodedPng(packed(noise.mirrored())))), noise);
        }
    }

    void eachPageOfAPdfHasItsOwnPicture()
    {
        const std::vector<Page> pages = sevenPages();
        const QString pdf = m_folder.filePath("deck.pdf");
        const QByteArray file = asPdf(pages, {});
        writeFile(pdf, file);
        const Outcome read = run("pdfimages", {"-png", pdf, m_folder.filePath("picture")});
        QCOMPARE(read.errors, "");
        for (int index = 0; const Page& page : pages) {
            if (!page.pictures.empty()) {
                QCOMPARE(plain(QImage(m_folder.filePath(QString("picture-00%1.png").arg(index++)))),
                         expectedOn(page));
            }
        }
        QCOMPARE(file.count("/Predictor"), 3);
    }

    /// A reader that finds a wrong offset mends it in silence, or says that the file is damaged.
    void theLastTableOfAPdfLeadsToItsObjects()
    {
        const QString file = QString::fromLatin1(asPdf(sevenPages(), {}));
        const auto numberAfter = [&](const char* word) {
            return file.mid(file.lastIndexOf(word)).simplified().section(' ', 1, 1).toInt();
        };
        QVERIFY(file.mid(numberAfter("/Prev")).startsWith("xref\n"));
        const QString update = file.mid(numberAfter("startxref"));
        QVERIFY(update.startsWith("xref\n") && update.contains("/Root") &&
                update.endsWith("%%EOF\n"));
        int objects = 0;
        for (const QRegularExpressionMatch& entry :
             QRegularExpression(R"((\d+) 1\n(\d{10}) 00000 n \n)").globalMatch(update)) {
            QVERIFY(file.mid(entry.captured(2).toInt()).startsWith(entry.captured(1) + " 0 obj"));
            ++objects;
        }
        QCOMPARE(objects, 3);
    }

    void eachSlideOfAPptxHasItsOwnPicture()
    {
        const std::vector<Page> pages = sevenPages();
        writeFile(m_folder.filePath("deck.pptx"), asPptx(pages, {}));
        const QMap<QString, QByteArray> zip = unzipped(m_folder.filePath("deck.pptx"));
        QCOMPARE(zip.keys().filter("ppt/media/").size(), 3);
        for (int number = 0; const Page& page : pages) {
            const QString name =
                QRegularExpression(R"(media/\w+\.png)")
                    .match(zip[QString("ppt/slides/_rels/slide%1.xml.rels").arg(++number)])
                    .captured();
            QCOMPARE(plain(QImage::fromData(zip["ppt/" + name])),
                     page.pictures.empty() ? QImage() : expectedOn(page));
        }
    }

    void everyPageIsAnnouncedOnceAndAnyCanCancel()
    {
        const std::vector<Page> pages = sevenPages();
        for (std::size_t last = 0; last <= pages.size(); ++last) {
            std::size_t announced = 0;
            std::size_t written = 0;
            bool isCancelled = false;
            try {
                DeckPictures(pages).drawWhileWriting(
                    [&](const Page& page) { QCOMPARE(&page, &pages.at(written++)); },
                    [&] {
                        if (announced++ == last) {
                            throw ExportCancelled();
                        }
                    });
            } catch (const ExportCancelled&) {
                isCancelled = true;
            }
            QCOMPARE(isCancelled, last < pages.size());
            QCOMPARE(announced, std::min(last + 1, pages.size()));
            QVERIFY(isCancelled ? written <= last : written == pages.size());
        }
    }
};

QTEST_MAIN(DeckPicturesTest)
#include "deck_pictures_test.moc"
