#include "app/cli/check_jobs.h"

#include "app/cli/console.h"
#include "app/cli/safeguards.h"
#include "app/export/check_kit.h"
#include "app/export/checked_submissions.h"
#include "app/export/worksheet/marking_files.h"
#include "app/files/disk.h"
#include "app/files/photo_files.h"
#include "app/language/language.h"
#include "core/format/course_file.h"
#include "core/input/screenshot_reading.h"

#include <QFileInfo>

namespace parallax::app {
namespace {

StatedConventions conventionsFrom(const CommandLine& line)
{
    StatedConventions stated;
    for (const QString& id :
         line.values(Option::Convention).join(',').split(',', Qt::SkipEmptyParts)) {
        stateConvention(stated, id.toStdString());
    }
    return stated;
}

bool statesAssignment(const CommandLine& line)
{
    return !line.has(Option::NoAssignment) &&
           (!line.operand().isEmpty() || line.has(Option::Preset) || line.has(Option::Set));
}

Job submissionsJob(const CommandLine& line, const Parameters& assigned)
{
    const QString folder = line.required(Option::Submitted);
    const QString path = line.required(Option::Output);
    if (!QFileInfo(folder).isDir()) {
        throw badInput(QObject::tr("%1 is not a folder.").arg(QDir::toNativeSeparators(folder)));
    }
    if (!path.endsWith(".csv", Qt::CaseInsensitive)) {
        throw badInput(QObject::tr("Cannot tell a format from the name %1. End it in one of: %2.")
                           .arg(path, ".csv"));
    }
    checkTarget(path);
    protectInput(line, path);
    return cancellable(
        Needs::Console, [=, paths = submittedFilesAt(folder), stated = conventionsFrom(line),
                         hasAssignment = statesAssignment(line)](const ExportProgress& progress) {
            const auto rows =
                checkSubmissions(folder, paths, assigned, stated, hasAssignment, progress);
            writeAtomically(
                path, QByteArray::fromStdString(ui::submissionsAsCsv(rows, currentWording())));
        });
}

} // namespace

Job checkJob(const CommandLine& line)
{
    using enum Option;
    if (std::ranges::count_if(std::array{Matrices, Picture, Submitted, Kit},
                              [&](Option each) { return line.has(each); }) != 1) {
        throw badInput(QObject::tr("Give one of --matrices, --picture, --submitted and --kit."));
    }
    if (line.has(Output) && (line.has(Matrices) || line.has(Picture))) {
        throw badInput(QObject::tr("The report is printed. Leave out -o."));
    }
    const Setup setup = line.setup();
    if (line.has(Kit)) {
        return {Needs::Fonts,
                [setup, folder = line.required(Output)] { writeCheckKit(folder, setup); }};
    }
    if (line.has(Submitted)) {
        return submissionsJob(line, setup.parameters);
    }
    const OwnRig rig =
        line.has(Picture)
            ? OwnRig{readScreenshots(readPictures(line.values(Picture)), setup.parameters)}
            : OwnRig{readMatrices(readPrintedFiles(line.values(Matrices)), conventionsFrom(line)),
                     statesAssignment(line)};
    const ui::CheckReport report =
        ui::checkReportOf(rig, setup.parameters, loadCourse(currentLanguage().course));
    const Wording wording = wordingOf(setup.notation);
    constexpr int exitFaulty = 3;
    return {Needs::Console,
            [text = line.has(Json) ? ui::reportAsJson(report, wording)
                                   : ui::reportAsText(report, wording)] { print(toQString(text)); },
            report.findings.empty() ? 0 : exitFaulty};
}

} // namespace parallax::app
