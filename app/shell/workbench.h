#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QWidget>

class QBoxLayout;
class QSettings;

namespace parallax::app {

class AnnotationTool;
class ControlPanel;
class DiagramView;
class PaneRow;
class PhotoCommands;
class PreviewPane;
class SlidesPanel;
class TopicPane;
struct Tools;

/// What the window is laid out for. Presenting has a window of its own.
enum class Activity { Explore, Learn, Prepare };

/// All the views of a document, of which it shows those that the activity needs.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(Document& document, Feedback& feedback, PhotoCommands& photos);

    [[nodiscard]] Activity activity() const;
    /// Learning starts at the course's contents, and the other two close it.
    void turnTo(Activity activity);
    /// The overview beside the picture.
    void showFirstScreen();
    /// Whether the diagram or the picture has the window to itself.
    [[nodiscard]] bool isFilled() const { return m_filler != nullptr; }

    /// Overview, zoom, fit and true scale.
    [[nodiscard]] QList<QAction*> diagramActions() const { return m_diagramActions; }
    /// Those that fill the window, and the one that puts the dividers back.
    [[nodiscard]] QList<QAction*> layoutActions() const;
    [[nodiscard]] QList<QAction*> topicActions() const;
    /// Gives the panes their buttons for the menus' commands.
    void addTools(const Tools& tools);

    [[nodiscard]] PreviewPane& preview() const { return *m_preview; }
    [[nodiscard]] SlidesPanel& slides() const { return *m_slides; }

    [[nodiscard]] AnnotationTool& annotationTool() const { return *m_annotationTool; }

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    /// The activity may be another, or the window filled.
    void arranged();

private:
    QAction* makeFillAction(const char* name, const QString& text, Qt::Key key);
    void followDocument();
    void followSlides();
    void followReplacement();
    void leaveContents();
    void arrange();
    /// Unless the window is filled.
    [[nodiscard]] QList<QWidget*> usualPanes() const;
    [[nodiscard]] QList<int> usualWidths(const QList<QWidget*>& shown, QSize room) const;

    Document& m_document;
    Feedback& m_feedback;
    ControlPanel* m_controls;
    DiagramView* m_diagram;
    AnnotationTool* m_annotationTool;
    PreviewPane* m_preview;
    SlidesPanel* m_slides;
    QAction* m_fillDiagram;
    QAction* m_fillPicture;
    QAction* m_resetLayout;
    QList<QAction*> m_diagramActions;
    QBoxLayout* m_pictureTools;

    QWidget* m_study;
    QWidget* m_diagramCard = nullptr;
    TopicPane* m_topics = nullptr;
    QWidget* m_working;
    QWidget* m_studiedSlide;
    QWidget* m_lecture;
    PaneRow* m_row = nullptr;

    QAction* m_filler = nullptr; ///< One of the two, while it fills the window.
    bool m_isPreparing;
    bool m_showsContents = false;
    std::size_t m_slideCount; ///< At the last change.
};

} // namespace parallax::app
