#pragma once

#include "app/document/document.h"
#include "app/render/stereo_renderer.h"

#include <QOpenGLWidget>

namespace parallax::app {

/// The document's stereo picture.
class StereoWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit StereoWidget(Document& document);
    ~StereoWidget() override;
    Q_DISABLE_COPY_MOVE(StereoWidget)

signals:
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseRenderer();

    Document& m_document;
    std::unique_ptr<StereoRenderer> m_renderer;
};

} // namespace parallax::app
