#include "app/cli/jobs.h"

#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "app/export/figure_export.h"
#include "app/export/picture/picture_export.h"
#include "app/files/disk.h"
#include "app/language/errors.h"

#include "app/cli/check_jobs.h"
#include "app/cli/homework_jobs.h"
#include "app/cli/photo_jobs.h"
#include "app/cli/requests.h"
#include "app/cli/safeguards.h"
#include "app/export/picture/shots_video.h"
#include "app/export/shared_files.h"
#include "app/export/web_page.h"
#include "app/export/worksheet/worksheet_files.h"
#include "app/files/photo_files.h"
#include "app/language/language.h"
#include "app/shell/main_window.h"
#include "app/shell/settings/preferences.h"
#include "core/code/rig_code.h"
#include "core/film/film.h"
#include "core/format/solution_json.h"
#include "core/input/site_address.h"
#include "core/sharing/sharing.h"

#include <parallax/solve.h>

#include <QApplication>
#include <QFileInfo>

namespace parallax::app {
namespace {

Job printing(const QString& text)
{
    return {Needs::Console, [text] { print(text); }};
}

Job copyJob(const CommandLine& line)
{
    using enum Option;
    if (std::ranges::any_of(std::array{Notes, Lesson, Book, Sweep, Derivations},
                            [&](Option option) { return line.has(option); })) {
        throw badInput(
            QObject::tr("A copy for students is the file's own slides, without their notes. Leave "
                        "out --notes, --lesson, --book, --sweep and --derivations."));
    }
    Document document = line.document();
    if (line.has(Figure) || line.has(Step)) {
        document.figureStep = figureStepFrom(line);
    }
    const QString path = line.required(Output);
    checkTarget(path);
    protectInput(line, path);
    return {Needs::Console, [=] { writeAtomically(path, fileForStudents(document)); }};
}

Job exportJob(const CommandLine& line)
{
    Document document = line.document();
    if (!document.shots.empty() && line.has(Option::Figure)) {
        document.setup.script = depthScriptOf(document.shots);
    }
    ExportRequest request = exportRequestFrom(line, document);
    request.options.house = document.house;
    if (line.has(Option::Lang) || line.has(Option::Lesson)) {
        request.options.house.language.clear();
    }
    const Sequence sequence = sequenceOf(request.subject, document.setup);
    const QString path = line.required(Option::Output);
    if (line.has(Option::SiteAddress)) {
        request.options.house.siteAddress =
            parseSiteAddress(line.value(Option::SiteAddress).toStdString());
        if (std::ranges::count(sequence.lecture, SlideViews::Title, &Slide::views) == 0) {
            printWarning(QObject::tr("There is no title slide, so nothing shows the QR code."));
        }
    }
    formatFor(path, sequence);
    protectInput(line, path, sequence);
    protectPhotographs(path, document);
    if (isWebPage(path) || request.isBook) {
        warnOfOptionsForSlides(line);
    }
    for (std::size_t index = 0; index < sequence.lecture.size(); ++index) {
        if (const std::optional<Message> fault = faultOf(sequence.lecture[index])) {
            printWarning(
                plainText(phrase("Slide %1: %2").with(std::to_string(index + 1)).with(*fault)));
        }
    }
    for (const Option option : {Option::Orbit, Option::Stereo}) {
        if (line.has(option) && sequence.lecture.empty() &&
            std::ranges::none_of(sequence.items, [](const ExportItem& item) {
                return item.figureStep.figure->orbit.has_value();
            })) {
            printWarning(
                QObject::tr("--%1 is ignored, because the figure is flat.").arg(nameOf(option)));
        }
    }
    if (!sequence.lecture.empty()) {
        warnOfIgnoredOptions(line,
                             line.has(Option::Lesson) ? SetupOwner::Lesson : SetupOwner::Slides);
    }
    return cancellable(
        hasPictures(sequence, request.options) && !isWebPage(path) ? Needs::OpenGl : Needs::Fonts,
        [=](const ExportProgress& progress) {
            std::ranges::for_each(exportRequest(path, request, document.setup, progress).remarks,
                                  printWarning);
        });
}

Job shotsJob(const CommandLine& line)
{
    const QString path = line.required(Option::Output);
    const Document document = line.document();
    const Setup first = document.shots.empty()
                            ? document.setup
                            : withShot(document.setup, document.shots.front().setup);
    const QSize size =
        line.has(Option::Size) ? parseSize(line.value(Option::Size)) : naturalPictureSize(first);
    checkShotsVideo(path, document, size);
    protectInput(line, path);
    warnOfIgnoredOptions(line, SetupOwner::Shots);
    return cancellable(Needs::OpenGl, [=](const ExportProgress& progress) {
        writeShotsVideo(path, document, size, progress);
    });
}

Job renderJob(const CommandLine& line)
{
    const QString path = line.required(Option::Output);
    const Setup setup = line.setup();
    if (specOf(setup.scene).isPhoto()) {
        return renderPhotoJob(line, setup);
    }
    checkPngName(path);
    const QSize size =
        line.has(Option::Size) ? parseSize(line.value(Option::Size)) : naturalPictureSize(setup);
    checkPictureSize(size);
    checkTarget(path);
    protectInput(line, path, documentInPicture(setup).setup);
    return {Needs::OpenGl, [=] { writeAtomically(path, pictureFile(setup, size)); }};
}

Job codeJob(const CommandLine& line)
{
    const CodeTarget& target =
        entryNamed(QObject::tr("target"), line.required(Option::Target).remove('.'),
                   codeTargetTable(), &CodeTarget::id);
    return printing(toQString(codeFor(target, solve(line.setup().parameters))));
}

Job windowJob(const CommandLine& line)
{
    Document document = line.document();
    if (line.has(Option::Figure) || line.has(Option::Step)) {
        document.figureStep = figureStepFrom(line);
    } else if (!line.photoPaths().isEmpty()) {
        document.figureStep = firstStepOf(FigureId::PhotoHistogram);
    }
    std::optional<std::string> lessonId;
    if (line.has(Option::Lesson)) {
        lessonId = lessonsNamed(loadCourse(), line.value(Option::Lesson).toStdString()).front().id;
        warnOfIgnoredOptions(line, SetupOwner::Lesson);
    }
    return {Needs::Widgets,
            [document, path = line.operand(), keepsLanguage = line.has(Option::Lang), lessonId] {
                applyPreferences(keepsLanguage);
                MainWindow window(document, path);

                if (lessonId) {
                    window.workspace().study().openLesson(*lessonId);
                }
                window.greet();
                window.show();
                QApplication::exec();
            }};
}

} // namespace

Job cancellable(Needs needs, const std::function<void(const ExportProgress&)>& write)
{
    return {needs, [write] {
                try {
                    write(consoleProgress(QObject::tr("%1% exported")));
                } catch (const ExportCancelled&) {
                    throw failure(
                        QObject::tr("The export was cancelled, and nothing was written."));
                }
            }};
}

Job jobFor(const CommandLine& line)
{
    if (line.has(Option::Help)) {
        return printing(helpText());
    }
    if (line.has(Option::Version)) {
        return printing("parallax-lab " PARALLAX_VERSION "\n");
    }
    switch (line.command()) {
    case Command::Solve:
        return printing(line.has(Option::Json)
                            ? toQString(solutionJson(line.setup(), currentWording()))
                            : solutionText(line.setup()));
    case Command::List:
        return printing(listing(line.operand()));
    case Command::Export:
        return line.asksForCopy() ? copyJob(line) : exportJob(line);
    case Command::Render:
        return line.has(Option::Shots) ? shotsJob(line) : renderJob(line);
    case Command::Code:
        return codeJob(line);
    case Command::Worksheet:
        return worksheetJob(line);
    case Command::Grade:
        return gradeJob(line);
    case Command::Check:
        return checkJob(line);
    case Command::Measure:
        return measureJob(line);
    case Command::Window:
        break;
    }
    return windowJob(line);
}

} // namespace parallax::app
