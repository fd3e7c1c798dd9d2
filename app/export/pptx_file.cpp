#include "app/export/pptx_file.h"

#include "app/document/files.h"
#include "app/document/user_error.h"
#include "app/export/painted_files.h"
#include "app/export/pptx_shapes.h"

#include <QBuffer>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace parallax::app {
namespace {

QString part(const char* name)
{
    return readTextFile(QString(":/pptx/") + name, 1);
}

/// Each is a kind of relationship and its target; their ids are rId1, rId2 and so on.
QByteArray relationships(const QList<std::pair<QString, QString>>& targets)
{
    QString entries;
    int id = 0;
    for (const auto& [kind, target] : targets) {
        entries +=
            QString(
                R"(<Relationship Id="rId%1" Target="%2" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%3"/>)")
                .arg(QString::number(++id), target, kind);
    }
    return part("relationships.xml").arg(entries).toUtf8();
}

QString contentType(const QString& name, const char* kind)
{
    return QString(
               R"(<Override PartName="/ppt/%1" ContentType="application/vnd.openxmlformats-officedocument.presentationml.%2+xml"/>)")
        .arg(name, kind);
}

QByteArray notesSlideOf(const QString& notes)
{
    QString paragraphs;
    for (const QString& line : notes.split('\n')) {
        paragraphs += "<a:p><a:r><a:t>" + line.toHtmlEscaped() + "</a:t></a:r></a:p>";
    }
    return part("notes.xml").arg(paragraphs).toUtf8();
}

} // namespace

QByteArray asPptx(const std::vector<Page>& pages, const ExportOptions& options,
                  const std::function<void()>& progress)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    const auto add = [&](const QString& name, const QByteArray& content) {
        QuaZipFile file(&zip);
        QuaZipNewInfo entry(name);
        entry.dateTime =
            QDate(1980, 1, 1).startOfDay(); // So that the same input gives the same bytes.
        if (!file.open(QIODevice::WriteOnly, entry) || file.write(content) != content.size()) {
            throw UserError(QObject::tr("The presentation could not be packed."));
        }
    };

    QString types = contentType("notesMasters/notesMaster1.xml", "notesMaster");
    QString slideIds;
    QList<std::pair<QString, QString>> targets{{"slideMaster", "slideMasters/slideMaster1.xml"},
                                               {"notesMaster", "notesMasters/notesMaster1.xml"},
                                               {"theme", "theme/theme1.xml"}};
    for (std::size_t number = 1; number <= pages.size(); ++number) {
        targets.append({"slide", QString("slides/slide%1.xml").arg(number)});
        types += contentType(targets.last().second, "slide");
        if (!pages[number - 1].notes.isEmpty()) {
            types += contentType(QString("notesSlides/notesSlide%1.xml").arg(number), "notesSlide");
        }
        slideIds +=
            QString(R"(<p:sldId id="%1" r:id="rId%2"/>)").arg(255 + number).arg(targets.size());
    }
    // A slide is from 1 to 56 inches a side.
    const auto side = [](double units) {
        return QString::number(
            std::clamp(std::llround(units * emuPerUnit), 914'400LL, 51'206'400LL));
    };
    const glm::dvec2 size = pages.front().figure.size;
    const std::pair<QString, QString> layout{"slideLayout", "../slideLayouts/slideLayout1.xml"};

    add("[Content_Types].xml", part("content-types.xml").arg(types).toUtf8());
    add("_rels/.rels", relationships({{"officeDocument", "ppt/presentation.xml"}}));
    add("ppt/presentation.xml",
        part("presentation.xml").arg(slideIds, side(size.x), side(size.y)).toUtf8());
    add("ppt/_rels/presentation.xml.rels", relationships(targets));
    add("ppt/theme/theme1.xml", part("theme.xml").toUtf8());
    add("ppt/slideMasters/slideMaster1.xml", part("master.xml").toUtf8());
    add("ppt/slideMasters/_rels/slideMaster1.xml.rels",
        relationships({layout, {"theme", "../theme/theme1.xml"}}));
    add("ppt/slideLayouts/slideLayout1.xml", part("layout.xml").toUtf8());
    add("ppt/slideLayouts/_rels/slideLayout1.xml.rels",
        relationships({{"slideMaster", "../slideMasters/slideMaster1.xml"}}));
    add("ppt/theme/theme2.xml", part("theme.xml").toUtf8());
    add("ppt/notesMasters/notesMaster1.xml", part("notes-master.xml").toUtf8());
    add("ppt/notesMasters/_rels/notesMaster1.xml.rels",
        relationships({{"theme", "../theme/theme2.xml"}}));
    int number = 0;
    for (const Page& page : pages) {
        if (progress) {
            progress();
        }
        add(QString("ppt/slides/slide%1.xml").arg(++number), pptxSlideOf(page, options));
        QList<std::pair<QString, QString>> used{layout};
        if (page.picture) {
            add(QString("ppt/media/image%1.png").arg(number), encodedPng(page.image()));
            used.append({"image", QString("../media/image%1.png").arg(number)});
        }
        if (!page.notes.isEmpty()) {
            add(QString("ppt/notesSlides/notesSlide%1.xml").arg(number), notesSlideOf(page.notes));
            add(QString("ppt/notesSlides/_rels/notesSlide%1.xml.rels").arg(number),
                relationships({{"notesMaster", "../notesMasters/notesMaster1.xml"},
                               {"slide", QString("../slides/slide%1.xml").arg(number)}}));
            used.append({"notesSlide", QString("../notesSlides/notesSlide%1.xml").arg(number)});
        }
        add(QString("ppt/slides/_rels/slide%1.xml.rels").arg(number), relationships(used));
    }
    zip.close();
    return buffer.data();
}

} // namespace parallax::app
