#include "app/cli/jobs.h"

#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "app/document/files.h"
#include "app/document/names.h"
#include "app/export/figure_export.h"
#include "app/export/picture_export.h"

#include "app/document/course.h"
#include "app/export/worksheet_files.h"
#include "app/shell/main_window.h"
#include "app/shell/preferences.h"
#include "core/code/rig_code.h"

#include <parallax/solve.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <csignal>

namespace parallax::app {
namespace {

Job printing(const QString& text)
{
    return {Needs::Console, [text] { print(text); }};
}

volatile std::sig_atomic_t isInterrupted = 0;

/// Reports each tenth of a long export, and lets an interrupt end it cleanly.
ExportProgress consoleProgress()
{
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { isInterrupted = 1; });
    }
    QElapsedTimer timer;
    timer.start();
    return [timer, tenthsShown = 0](int done, int total) mutable {
        if (const int tenths = 10 * done / total; tenths > tenthsShown && timer.hasExpired(2000)) {
            tenthsShown = tenths;
            printError(QObject::tr("%1% exported").arg(10 * tenths));
        }
        return isInterrupted == 0;
    };
}

Job cancellable(Needs needs, const std::function<void(const ExportProgress&)>& write)
{
    return {needs, [write] {
                try {
                    write(consoleProgress());
                } catch (const ExportCancelled&) {
                    throw UserError(
                        QObject::tr("The export was cancelled, and nothing was written."));
                }
            }};
}

Job exportJob(const CommandLine& line)
{
    const ExportOptions options = exportOptionsFrom(line.flags());
    const Work work = line.work();
    const Sequence sequence = sequenceFrom(line.flags(), work);
    const QString path = line.required("output");
    formatFor(path, sequence);
    return cancellable(hasPictures(sequence) ? Needs::DisplayIfAny : Needs::Fonts,
                       [=](const ExportProgress& progress) {
                           if (const auto warning = picturesLeftOut(sequence)) {
                               printWarning(*warning);
                           }
                           exportSequence(path, sequence, options, progress);
                       });
}

Job worksheetJob(const CommandLine& line)
{
    const Worksheet sheet = worksheetFrom(line.flags());
    const Notation notation = line.setup().notation;
    const QString path = line.required("output");
    const WorksheetFormat format = worksheetFormatFor(path);
    checkTarget(path);
    return cancellable(Needs::Fonts, [=](const ExportProgress& progress) {
        writeAtomically(path, worksheetFile(sheet, format, notation, progress));
    });
}

Job renderJob(const CommandLine& line)
{
    const QString path = line.required("output");
    checkPngName(path);
    const Setup setup = line.setup();
    const QSize size = line.has("size") ? parseSize(line.value("size")) : naturalPictureSize(setup);
    checkPictureSize(size);
    return {Needs::Display,
            [=] { writeAtomically(path, pictureFile(setup, size, QFileInfo(path).dir())); }};
}

Job codeJob(const CommandLine& line)
{
    const CodeTarget& target =
        entryNamed(QObject::tr("target"), line.required("target").remove('.'), codeTargetTable(),
                   &CodeTarget::id);
    return printing(toQString(codeFor(target, solve(line.setup().parameters))));
}

Job windowJob(const CommandLine& line)
{
    if (line.has("lesson")) {
        lessonNamed(line.value("lesson"));
    }
    return {Needs::Widgets, [work = line.work(), path = line.operand(), flags = line.flags(),
                             place = placeFrom(line.flags())] {
                applyPreferences(flags.contains("lang"));
                MainWindow window(work, path);
                window.stage().show(place);
                if (flags.contains("lesson")) {
                    window.study().openLesson(flags["lesson"]);
                }
                window.greet();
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
    case Command::Code:
        return codeJob(line);
    case Command::Worksheet:
        return worksheetJob(line);
    case Command::Window:
        break;
    }
    return windowJob(line);
}

} // namespace parallax::app
