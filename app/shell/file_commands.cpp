#include "app/shell/file_commands.h"

#include "app/document/language.h"
#include "app/document/setup_file.h"
#include "app/document/user_error.h"

#include "app/shell/model_progress.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace parallax::app {
namespace {

constexpr auto recentKey = "recent-files";

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void noteRecent(const QString& path)
{
    constexpr int mostRecent = 8;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

QString setupFilter()
{
    return FileCommands::tr("Parallax Lab files") + " (*.parallax)";
}

QString modelFilter()
{
    return FileCommands::tr("3D models") + " (*." + modelSuffixes().join(" *.") + ")";
}

/// "svg" from "Drawing (*.svg)".
QString suffixIn(const QString& filter)
{
    static const QRegularExpression suffix(R"(\*\.(\w+))");
    return suffix.match(filter).captured(1);
}

int ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), text, buttons,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

} // namespace

void finishTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

FileCommands::FileCommands(Document& document, Feedback& feedback, QWidget* window)
    : m_document(document), m_feedback(feedback), m_window(window)
{
    if (!document.path().isEmpty()) {
        noteRecent(document.path());
    }
}

bool FileCommands::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const UserError& error) {
        ask(m_window, error.message(), QMessageBox::Ok);
        return false;
    }
}

QString FileCommands::startFolder() const
{
    const QString known = m_document.path().isEmpty() ? recentFiles().value(0) : m_document.path();
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

QString FileCommands::chooseTarget(const QString& title, const QStringList& filters)
{
    QFileDialog dialog(m_window, title, startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixIn(filters.front()));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog](const QString& filter) { dialog.setDefaultSuffix(suffixIn(filter)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void FileCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), startFolder(),
        setupFilter() + ";;" + modelFilter() + ";;" + tr("Exported pictures") + " (*.svg *.png);;" +
            tr("All files") + " (*)");
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::chooseModel()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open Model"), startFolder(), modelFilter());
    if (!path.isEmpty()) {
        open(path);
    }
}

std::shared_ptr<const Model> FileCommands::load(const QString& modelPath)
{
    LoadedModel loaded;
    attempt([&] { loaded = loadModelWithProgress(modelPath, m_window); });
    if (!loaded.warnings.isEmpty()) {
        constexpr int mostShown = 5;
        ask(m_window, loaded.warnings.mid(0, mostShown).join('\n'), QMessageBox::Ok);
    }
    return loaded.model;
}

void FileCommands::open(const QString& path)
{
    if (isModelPath(path)) {
        if (const auto model = load(path)) {
            m_document.resume(); // A lesson's next step would drop the model.
            m_document.edit(showingModel(m_document.setup(), path, model), tr("Open model"));
            m_feedback.say(Feedback::Kind::Notice, tr("Drag in the picture to turn the model."));
        }
    } else if (mayDiscard() && attempt([&] { m_document.replace(loadWork(path), path); })) {
        noteRecent(path);
        loadPendingModel();
    }
}

void FileCommands::loadPendingModel()
{
    Work work = m_document.work();
    if (attachModels(work, [this](const QString& path) { return load(path); })) {
        m_document.replace(work, QString(m_document.path()), !m_document.isModified());
    }
}

bool FileCommands::recover(const Leftover& leftover)
{
    if (!mayDiscard()) {
        return false;
    }
    const QFileInfo file(leftover.path);
    const bool isOvertaken = file.exists() && file.lastModified() > leftover.time;
    const QString path = isOvertaken ? QString() : leftover.path;
    if (!attempt([&] { m_document.replace(loadWork(leftover.copy), path, false); })) {
        return false;
    }
    loadPendingModel();
    if (isOvertaken) {
        m_feedback.say(Feedback::Kind::Notice,
                       tr("%1 has been saved since, so the recovered work needs a name of its own.")
                           .arg(file.fileName().toHtmlEscaped()));
    }
    return true;
}

bool FileCommands::saveTo(const QString& path)
{
    if (path.isEmpty() || !attempt([&] { m_document.save(path); })) {
        return false;
    }
    noteRecent(path);
    return true;
}

bool FileCommands::save()
{
    finishTyping();
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs()
{
    finishTyping();
    QString path = chooseTarget(tr("Save As"), {setupFilter()});
    // Under a picture's or a model's extension, it would not open again.
    if (!path.isEmpty() && !path.endsWith(".parallax", Qt::CaseInsensitive)) {
        path += ".parallax";
        if (!mayReplace({path})) {
            return false;
        }
    }
    return saveTo(path);
}

bool FileCommands::mayReplace(const QStringList& paths)
{
    const auto taken = std::ranges::find_if(paths, qOverload<const QString&>(&QFileInfo::exists));
    return taken == paths.end() ||
           ask(m_window,
               (paths.size() == 1
                    ? tr("%1 already exists. Replace it?")
                    : tr("Some of the files already exist, such as %1. Replace them?"))
                   .arg(QDir::toNativeSeparators(*taken)),
               QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

bool FileCommands::mayDiscard()
{
    finishTyping();
    if (!m_document.isModified()) {
        return true;
    }
    const int answer = ask(m_window, tr("Your work has unsaved changes. Save them?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

} // namespace parallax::app
