#include "app/shell/exporting/check_commands.h"

#include "app/export/check_kit.h"
#include "app/export/checked_submissions.h"
#include "app/export/pages.h"
#include "app/export/worksheet/marking_files.h"
#include "app/files/disk.h"
#include "app/language/language.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>

namespace parallax::app {
namespace {

void writeAndTell(const QString& path, Feedback& feedback, QWidget* parent,
                  const std::function<void()>& write)
{
    try {
        if (!path.isEmpty()) {
            write();
            feedback.say(
                Feedback::Kind::Notice,
                QObject::tr("Saved %1.").arg(QDir::toNativeSeparators(path).toHtmlEscaped()));
        }
    } catch (const UserError& error) {
        QMessageBox::warning(parent, parent->windowTitle(),
                             "<p>" + reasonOf(error).toHtmlEscaped() + "</p>");
    } catch (const ExportCancelled&) {
        feedback.say(Feedback::Kind::Notice,
                     QObject::tr("The export was cancelled, and nothing was written."));
    }
}

} // namespace

void saveCheckKit(const QtWorkspace& workspace, Feedback& feedback, QWidget* parent)
{
    const QString folder = QFileDialog::getExistingDirectory(
        parent, QObject::tr("Choose a Folder for the Assignment"));
    writeAndTell(folder, feedback, parent, [&] { writeCheckKit(folder, workspace.setup()); });
}

void checkSubmittedFolder(const QtWorkspace& workspace, Feedback& feedback, QWidget* parent)
{
    const QString folder = QFileDialog::getExistingDirectory(
        parent, QObject::tr("Choose the Folder of the Students' Files"));
    const QString path = folder.isEmpty()
                             ? QString()
                             : QFileDialog::getSaveFileName(parent, QObject::tr("Save the Results"),
                                                            folder + ".csv", "CSV (*.csv)");
    writeAndTell(path, feedback, parent, [&] {
        QProgressDialog dialog(QObject::tr("Checking…"), QObject::tr("Cancel"), 0, 1, parent);
        dialog.setWindowModality(Qt::WindowModal);
        dialog.setMinimumDuration(500);
        const Parameters assigned = workspace.parameters();
        const auto rows = checkSubmissions(folder, submittedFilesAt(folder), assigned, {}, true,
                                           [&](int done, int total) {
                                               dialog.setMaximum(total);
                                               dialog.setValue(done);
                                               return !dialog.wasCanceled();
                                           });
        writeAtomically(path,
                        QByteArray::fromStdString(ui::submissionsAsCsv(rows, currentWording())));
    });
}

} // namespace parallax::app
