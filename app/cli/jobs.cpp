#include "app/cli/jobs.h"

#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "app/document/files.h"
#include "app/document/names.h"
#include "app/export/animated_png.h"
#include "app/export/figure_export.h"
#include "app/render/stereo_renderer.h"
#include "app/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace parallax::app {
namespace {

Job printing(const QString& text)
{
    return {Needs::Console, [text] { print(text); }};
}

Job exportJob(const CommandLine& line)
{
    const Place place = line.place();
    ExportOptions options;
    options.size = line.size().value_or(options.size);
    if (line.has("theme")) {
        options.theme = static_cast<Theme>(
            indexOfName(QObject::tr("theme"), line.value("theme"), {"light", "dark", "print"}));
    }
    if (line.has("text")) {
        options.outlinesText = indexOfName(QObject::tr("kind of text"), line.value("text"),
                                           {"outlines", "editable"}) == 0;
    }
    const QString path = line.required("output");
    return {Needs::Fonts, [=, setup = line.setup()] { exportFigure(path, place, setup, options); }};
}

QByteArray renderedFile(Setup setup, QSize size)
{
    const QImage picture = renderToImage(setup, size);
    if (setup.view != StereoView::Wiggle) {
        return encodedPng(picture);
    }
    setup.view = StereoView::Right;
    return encodedAnimation({picture, renderToImage(setup, size)}, wiggleMilliseconds);
}

Job renderJob(const CommandLine& line)
{
    const QString path = line.required("output");
    if (QFileInfo(path).suffix().toLower() != "png") {
        throw BadInput(QObject::tr("render writes PNG: end the name %1 in .png.").arg(path));
    }
    const Setup setup = line.setup();
    const StereoViewSpec& view = specOf(setup.view);
    const glm::ivec2 displays = view.isSqueezed ? glm::ivec2(1) : view.grid;
    const QSize size = line.size().value_or(
        QSize(displays.x * setup.parameters.pixelsX, displays.y * setup.parameters.pixelsY));
    checkPictureSize(size);
    return {Needs::Display, [=] { writeAtomically(path, renderedFile(setup, size)); }};
}

Job windowJob(const CommandLine& line)
{
    return {Needs::Widgets, [setup = line.setup(), path = line.operand(), place = line.place()] {
                MainWindow window(setup, path);
                window.stage().show(place);
                window.show();
                QApplication::exec();
            }};
}

} // namespace

Job jobFor(const CommandLine& line)
{
    if (line.has("help")) {
        return printing(CommandLine::help());
    }
    if (line.has("version")) {
        return printing("parallax-lab " PARALLAX_VERSION "\n");
    }
    switch (line.command()) {
    case Command::Solve:
        return printing(line.has("json") ? solutionJson(line.setup()) : solutionText(line.setup()));
    case Command::List:
        return printing(listing(line.operand()));
    case Command::Export:
        return exportJob(line);
    case Command::Render:
        return renderJob(line);
    case Command::Window:
        break;
    }
    return windowJob(line);
}

} // namespace parallax::app
