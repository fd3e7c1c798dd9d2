#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace parallax::app {

/// What stands beside the diagram, under a bar of tabs: the stereo picture, or one of the topics.
/// A derivation that takes the diagram pane opens its own, and a new scene or view the picture's.
class TopicPane : public QFrame {
    Q_OBJECT

public:
    TopicPane(Document& document, Feedback& feedback, QWidget* picture);

    /// One for each tab.
    [[nodiscard]] QList<QAction*> commands() const { return m_commands; }

    void openPicture();
    /// Shows the picture without the tabs, which keep their place.
    void setPictureOnly(bool isPictureOnly);

signals:
    /// By one of the commands, which then takes effect.
    void wanted();

private:
    void showPage();
    void followTab(int index);
    void followFigure();
    void followPicture();

    Document& m_document;
    QTabBar* m_bar;
    QStackedWidget* m_pages;
    QList<QAction*> m_commands;
    bool m_isPictureOnly = false;
    std::optional<FigureId> m_broughtFigure; ///< By the open tab, and it leaves with it.
    // As they were at the last change.
    Mode m_mode;
    std::pair<SceneKind, StereoView> m_pictured;
};

} // namespace parallax::app
