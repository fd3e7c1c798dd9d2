#include "app/export/web_page.h"

#include "app/export/painted_files.h"
#include "app/files/disk.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "app/system/folders.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace parallax::app {
namespace {

QString emptyPagePath()
{
    return installedPath("page.html");
}

/// A phone crops a home-screen icon to a shape of its own, so the icon is opaque and has a margin.
QByteArray homeScreenIcon(int side)
{
    QImage icon(side, side, QImage::Format_RGB32);
    icon.fill(Qt::white);
    const int inner = side * 5 / 8;
    QPainter(&icon).drawImage(
        (side - inner) / 2, (side - inner) / 2,
        QImage(":/site/icon.png").scaledToWidth(inner, Qt::SmoothTransformation));
    return encodedPng(icon);
}

QByteArray manifestOf(const PageContent& content)
{
    const Lecture& slides = content.document.slides;
    const QString name = slides.empty() || slides.front().title.empty()
                             ? "Parallax Lab"
                             : toQString(slides.front().title);
    QJsonArray icons;
    for (const int side : {192, 512}) {
        icons.append(QJsonObject{{"src", QString("icon-%1.png").arg(side)},
                                 {"sizes", QString("%1x%1").arg(side)},
                                 {"type", "image/png"},
                                 {"purpose", "any maskable"}});
    }
    return QJsonDocument(QJsonObject{{"name", name},
                                     {"start_url", "./"},
                                     {"display", "standalone"},
                                     {"background_color", "#eef1f6"},
                                     {"icons", icons}})
        .toJson();
}

/// Unlike the single file, a site may load its own manifest, icons and service worker.
QByteArray siteIndexOf(const PageContent& content)
{
    const QByteArray policy = "img-src data: blob:\">";
    QByteArray page = webPageFile(content);
    return page.replace(page.indexOf(policy), policy.size(),
                        "worker-src 'self'; img-src data: blob: 'self'; manifest-src 'self'; "
                        "connect-src 'self'\">\n"
                        "<link rel=\"manifest\" href=\"manifest.json\">\n"
                        "<link rel=\"apple-touch-icon\" href=\"icon-192.png\">");
}

} // namespace

bool isSite(const QString& path)
{
    return QDir::fromNativeSeparators(path).endsWith('/');
}

void writeSite(const QString& folder, const PageContent& content)
{
    const QList<QByteArray> files{
        homeScreenIcon(192),  homeScreenIcon(512),
        manifestOf(content),  readBytes(":/site/service-worker.js", 1),
        siteIndexOf(content), readBytes(installedPath("heic-decoder.js"), 16)};
    if (!QDir().mkpath(folder)) {
        throw badInput(
            QObject::tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(folder)));
    }
    writeAllOrNone(folder,
                   {"icon-192.png", "icon-512.png", "manifest.json", "service-worker.js",
                    "index.html", "heic-decoder.js"},
                   [&](std::size_t index) { return files.at(static_cast<qsizetype>(index)); });
}

bool isWebPage(const QString& path)
{
    return isSite(path) || path.endsWith(".html", Qt::CaseInsensitive);
}

void checkBrowserEdition()
{
    if (!QFileInfo::exists(emptyPagePath())) {
        throw failure(QObject::tr("A web page needs the browser edition, which has not been built. "
                                  "Run “./run web” first."));
    }
}

QByteArray webPageFile(const PageContent& content)
{
    checkBrowserEdition();
    constexpr int limitMiB = 16;
    return readBytes(emptyPagePath(), limitMiB)
        .replace("@CONTENT@", QByteArray::fromStdString(pageText(content)));
}

} // namespace parallax::app
