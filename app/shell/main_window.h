#pragma once

#include "app/document/document.h"
#include "app/shell/export_commands.h"
#include "app/shell/file_commands.h"
#include "app/views/feedback.h"
#include "app/views/stage.h"

#include <QMainWindow>

namespace parallax::app {

class Workbench;

/// The window: menus and tools round the workbench, and the life of its document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Setup& setup, const QString& path = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Stage& stage() { return m_stage; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Document m_document;
    Feedback m_feedback;
    Stage m_stage{m_document};
    FileCommands m_files;
    ExportCommands m_exports{m_document, m_stage, m_feedback, m_files, this};
    Workbench* m_workbench;
};

} // namespace parallax::app
