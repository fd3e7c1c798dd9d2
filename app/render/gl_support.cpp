#include "app/render/gl_support.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace parallax::app {

QSurfaceFormat requiredFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

std::optional<QString> whyNoOpenGl()
{
    const QString platform = QGuiApplication::platformName();
    if (platform == "offscreen" || platform == "minimal") {
        return QObject::tr("Qt is running on its “%1” platform, which has no OpenGL. Use a "
                           "display, or a virtual one from xvfb-run.")
            .arg(platform);
    }
    const QString remedy = QObject::tr("Install or update the graphics driver; on Debian, the "
                                       "package libgl1-mesa-dri works without a graphics card.");
    QOffscreenSurface surface;
    surface.setFormat(requiredFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(requiredFormat());
    if (!context.create() || !context.makeCurrent(&surface)) {
        return QObject::tr("OpenGL 3.3 is needed, and this display does not offer it. %1")
            .arg(remedy);
    }
    const auto version = context.format().version();
    if (context.isOpenGLES() || version < requiredFormat().version()) {
        return QObject::tr("OpenGL 3.3 is needed, and this display offers %1 %2.%3. %4")
            .arg(context.isOpenGLES() ? "OpenGL ES" : "OpenGL")
            .arg(version.first)
            .arg(version.second)
            .arg(remedy);
    }
    return std::nullopt;
}

} // namespace parallax::app
