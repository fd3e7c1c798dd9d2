#include "app/shell/main_window.h"

#include "app/shell/menus.h"
#include "app/shell/workbench.h"
#include "app/views/preview/preview_pane.h"

#include <QAction>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace parallax::app {
namespace {

/// Empty unless exactly one local file is offered.
QString fileIn(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Setup& setup, const QString& path)
    : m_document(setup, path), m_files(m_document, m_feedback, this),
      m_workbench(new Workbench(m_document, m_feedback, m_stage))
{
    setCentralWidget(m_workbench);
    addMenusAndTools(*this, m_document, m_stage, m_files, m_exports, *m_workbench);
    m_workbench->setFocus();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_feedback, &Feedback::actionRequested, this, [this](const QString& name) {
        if (auto* action = findChild<QAction*>(name)) {
            action->trigger();
        }
    });
    showTitle();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(QSize(1600, 900).boundedTo(screen()->availableSize()));
    }
    m_workbench->restoreLayout(settings);
    // Once the window is on show, to stand under the progress dialog.
    QMetaObject::invokeMethod(&m_files, &FileCommands::loadPendingModel, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    // The views refer to the members, which would otherwise go first.
    m_document.disconnect(this);
    delete m_workbench;
}

void MainWindow::showTitle()
{
    // Doubled, the mark of unsaved changes is plain text.
    const QString name = QFileInfo(m_document.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name) + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        m_workbench->preview().leaveScreen();
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        m_workbench->saveLayout(settings);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!fileIn(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a prompt does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = fileIn(*event)] { m_files.open(path); }, Qt::QueuedConnection);
}

} // namespace parallax::app
