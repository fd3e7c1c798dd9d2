#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"
#include "core/derivation/route.h"

class QMenu;
class QWidget;

namespace parallax::app {

/// Opening, saving and exporting, with their dialogs. Errors are shown, never thrown.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Feedback& feedback, QWidget* window);

    void chooseAndOpen();
    void open(const QString& path);
    /// False if nothing was saved.
    bool save();
    bool saveAs();
    void exportDiagram(const Place& place);
    /// Asks about unsaved work; false if the user wants to keep it open.
    bool mayDiscard();

    void fillRecentMenu(QMenu& menu);

private:
    bool attempt(const std::function<void()>& action);
    bool saveTo(const QString& path);
    [[nodiscard]] QString chooseTarget(const QString& title, const QStringList& filters);
    [[nodiscard]] QString startFolder() const;

    Document& m_document;
    Feedback& m_feedback;
    QWidget* m_window;
};

} // namespace parallax::app
