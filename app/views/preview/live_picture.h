#pragma once

#include "app/document/document.h"
#include "app/render/stereo_renderer.h"

#include <QTimer>

class QWindow;

namespace parallax::app {

/// The wiggle view's turns. It runs only after the user starts it, and only while that view is on.
class Wiggle : public QObject {
    Q_OBJECT

public:
    explicit Wiggle(const Document& document);

    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }
    [[nodiscard]] bool showsRight() const { return m_showsRight; }
    void setRunning(bool isRunning);

signals:
    void changed();

private:
    QTimer m_timer;
    bool m_showsRight = false;
};

/// The document's picture for one OpenGL surface, and when it needs drawing again.
class LivePicture : public QObject {
    Q_OBJECT

public:
    /// `placeOnScreen` gives the surface's top left corner, in its screen's device pixels.
    LivePicture(const Document& document, const Wiggle& wiggle,
                std::function<QPoint()> placeOnScreen);

    /// The surface's context must be current for these two. `view` overrides the document's.
    void draw(RenderTarget target, bool isAnnotated, std::optional<StereoView> view = std::nullopt);
    void release() { m_renderer.reset(); }
    /// Interleaving is anchored to the screen, so a move by an odd distance needs a new picture.
    void checkPlace();

signals:
    void outdated();
    void failed(const QString& reason);

private:
    const Document& m_document;
    const Wiggle& m_wiggle;
    std::function<QPoint()> m_placeOnScreen;
    std::unique_ptr<StereoRenderer> m_renderer;
    std::optional<QPoint> m_drawnAt; ///< Only of an interleaved picture.
    QTimer m_placeWatch;
};

} // namespace parallax::app
