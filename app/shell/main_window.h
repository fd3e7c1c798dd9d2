#pragma once

#include "app/document/document.h"
#include "app/document/recovery.h"
#include "app/shell/export_commands.h"
#include "app/shell/file_commands.h"
#include "app/teaching/study.h"
#include "app/views/feedback.h"
#include "app/views/stage.h"

#include <QMainWindow>
#include <QPointer>

namespace parallax::app {

class Banner;
class Presenter;
class Workbench;

/// The window: menus and tools round the workbench, and the life of its document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Work& work, const QString& path = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Stage& stage() { return m_stage; }
    [[nodiscard]] Study& study() { return m_study; }
    [[nodiscard]] FileCommands& files() { return m_files; }
    [[nodiscard]] ExportCommands& exports() { return m_exports; }
    [[nodiscard]] Workbench& workbench() { return *m_workbench; }

    /// Offers work that a crash left behind or, at the first start, the course. Neither blocks.
    void greet();

    /// The course from the step under way, or else the user's slides, or else the figure on show.
    void present();

    /// Takes up changed preferences, by making every view again round the same document.
    void refresh();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void saveLayout() const;
    void showTitle();

    Document m_document;
    Feedback m_feedback;
    Stage m_stage{m_document};
    Study m_study{m_document, m_stage};
    Recovery m_recovery{m_document};
    FileCommands m_files;
    ExportCommands m_exports{m_document, m_stage, m_feedback, m_files, this};
    Banner* m_banner = nullptr;
    Workbench* m_workbench = nullptr;
    QPointer<Presenter> m_presenter;
};

} // namespace parallax::app
