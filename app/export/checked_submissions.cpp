#include "app/export/checked_submissions.h"

#include "app/export/pages.h"
#include "app/files/disk.h"
#include "app/files/photo_files.h"
#include "app/language/language.h"
#include "core/format/course_file.h"
#include "core/input/photo_names.h"
#include "core/input/screenshot_reading.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace parallax::app {
namespace {

/// Files that are checked together.
struct HandedIn {
    QStringList paths;
    bool arePictures = false;
};

bool isPrintedOutput(const QString& path)
{
    return QStringList{"txt", "json", "log", "out"}.contains(QFileInfo(path).suffix().toLower()) &&
           QFileInfo(path).fileName() != "a.out";
}

/// Returns the start that two files' names share, without the marks after it.
QString sharedStartOf(const QString& one, const QString& other)
{
    QString start = one.left(std::ranges::mismatch(one, other).in1 - one.begin());
    // A number that differs is left out whole.
    while (!start.isEmpty() &&
           (!start.back().isLetterOrNumber() ||
            (start.back().isDigit() && start.size() < one.size() && one[start.size()].isDigit()))) {
        start.chop(1);
    }
    return start;
}

/// Pairs the files whose names differ only in left and right. Any other file stands alone.
std::map<QString, std::vector<HandedIn>> filesByStudent(const QDir& folder, QStringList paths)
{
    std::map<QString, std::vector<HandedIn>> students;
    while (!paths.isEmpty()) {
        const QFileInfo file(paths.takeFirst());
        const QString relative = folder.relativeFilePath(file.absoluteFilePath());
        HandedIn handed{{file.filePath()}, isPhotoPath(file.filePath())};
        QString name = file.completeBaseName();
        if (!handed.arePictures && !isPrintedOutput(file.filePath())) {
            students.try_emplace(relative.contains('/') ? relative.section('/', 0, 0) : name);
            continue;
        }
        // The paths are sorted, so a partner is near.
        for (qsizetype index = 0; index < std::min<qsizetype>(paths.size(), 8); ++index) {
            const QFileInfo other(paths[index]);
            const QString start = sharedStartOf(name, other.completeBaseName());
            const auto restOf = [&](const QString& whole) {
                return whole.mid(start.size()).toStdString();
            };
            if (other.path() == file.path() && other.suffix() == file.suffix() &&
                (relative.contains('/') ||
                 std::max(name.size(), other.completeBaseName().size()) - start.size() < 12) &&
                namesSayLeftFirst(restOf(file.fileName()), restOf(other.fileName()))) {
                handed.paths = inEyeOrder({file.filePath(), paths.takeAt(index)});
                name = start.isEmpty() ? name : start;
                break;
            }
        }
        students[relative.contains('/') ? relative.section('/', 0, 0) : name].push_back(handed);
    }
    return students;
}

/// Moodle adds a number and some words to a student's name. Namesakes keep the number.
std::string nameOf(const QString& student, const std::map<QString, std::vector<HandedIn>>& all)
{
    static const QRegularExpression moodle("^(.+)_(\\d+)_assignsubmission_");
    const QRegularExpressionMatch parts = moodle.match(student);
    if (!parts.hasMatch()) {
        return student.toStdString();
    }
    const bool hasNamesake = std::ranges::any_of(all, [&](const auto& other) {
        return other.first.startsWith(parts.captured(1) + '_') &&
               !other.first.startsWith(parts.captured(0));
    });
    return (parts.captured(1) + (hasNamesake ? " (" + parts.captured(2) + ')' : QString()))
        .toStdString();
}

} // namespace

std::string readPrintedFiles(const QStringList& paths)
{
    QStringList texts;
    for (const QString& path : paths) {
        try {
            texts.append((paths.size() > 1 ? QFileInfo(path).fileName() + '\n' : QString()) +
                         readTextFile(path, printedLimitMiB));
        } catch (const BadInput& error) {
            throw badInput(QObject::tr("Cannot open %1. %2")
                               .arg(QDir::toNativeSeparators(path), reasonOf(error)));
        }
    }
    return texts.join('\n').toStdString();
}

std::vector<ui::CheckedSubmission>
checkSubmissions(const QString& folder, const QStringList& paths, const Parameters& assigned,
                 const StatedConventions& stated, bool hasAssignment,
                 const std::function<bool(int done, int total)>& progress)
{
    const std::vector<Lesson> course = loadCourse(currentLanguage().course);
    const std::map<QString, std::vector<HandedIn>> students = filesByStudent(folder, paths);
    std::vector<ui::CheckedSubmission> rows;
    int done = 0;
    for (const auto& [student, all] : students) {
        if (!progress(done++, static_cast<int>(students.size()))) {
            throw ExportCancelled();
        }
        const std::string name = nameOf(student, students);
        std::vector<ui::CheckedSubmission> own;
        for (const auto& [files, arePictures] : all) {
            QStringList names;
            std::ranges::transform(files, std::back_inserter(names),
                                   [](const QString& path) { return QFileInfo(path).fileName(); });
            own.push_back({name, names.join(", ").toStdString(), Message()});
            try {
                const OwnRig rig =
                    arePictures
                        ? OwnRig{readScreenshots(readPictures(files), assigned)}
                        : OwnRig{readMatrices(readPrintedFiles(files), stated), hasAssignment};
                own.back().outcome = ui::checkReportOf(rig, assigned, course);
            } catch (const BadInput& error) {
                own.back().outcome = error.reason();
            }
        }
        // A README beside a student's matrices is no failed submission.
        const auto isUnread = [](const ui::CheckedSubmission& each) {
            return std::holds_alternative<Message>(each.outcome);
        };
        if (own.empty()) {
            own.push_back({name,
                           {},
                           phrase("There is no text file of matrices and no picture. Unpack any "
                                  "archive first.")});
        } else if (!std::ranges::all_of(own, isUnread)) {
            std::erase_if(own, isUnread);
        }
        std::ranges::move(own, std::back_inserter(rows));
    }

    return rows;
}

} // namespace parallax::app
