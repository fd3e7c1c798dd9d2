#include "app/render/gl_support.h"

#include <QGuiApplication>

namespace parallax::app {

QSurfaceFormat requiredFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

QSurfaceFormat quadBufferFormat()
{
    QSurfaceFormat format = requiredFormat();
    format.setStereo(true);
    return format;
}

OffscreenContext::OffscreenContext(const QSurfaceFormat& format)
{
    surface.setFormat(format);
    surface.create();
    context.setFormat(format);
    isCurrent = context.create() && context.makeCurrent(&surface);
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
    // Making a context is slow, and the driver does not change.
    static const std::optional<QSurfaceFormat> offered = [] {
        const OffscreenContext trial;
        return trial.isCurrent ? std::optional(trial.context.format()) : std::nullopt;
    }();
    if (!offered) {
        return QObject::tr("OpenGL 3.3 is needed, and this display does not offer it. %1")
            .arg(remedy);
    }
    const auto version = offered->version();
    const bool isEmbedded = offered->renderableType() == QSurfaceFormat::OpenGLES;
    if (isEmbedded || version < requiredFormat().version()) {
        return QObject::tr("OpenGL 3.3 is needed, and this display offers %1 %2.%3. %4")
            .arg(isEmbedded ? "OpenGL ES" : "OpenGL")
            .arg(version.first)
            .arg(version.second)
            .arg(remedy);
    }
    return std::nullopt;
}

std::optional<QString> whyNoReversedDepth()
{
    static const bool isMissing = !whyNoOpenGl() && !hasClipControl(OffscreenContext().context);
    if (isMissing) {
        return QObject::tr(
            "Reversed Z needs glClipControl, from OpenGL 4.5, and this driver lacks it.");
    }
    return std::nullopt;
}

std::optional<QString> whyNoQuadBuffer()
{
    if (auto reason = whyNoOpenGl()) {
        return reason;
    }
    QOpenGLContext context;
    context.setFormat(quadBufferFormat());
    if (!context.create() || !context.format().stereo()) {
        return QObject::tr("This graphics driver offers no quad-buffer stereo. Switch stereo on in "
                           "its settings if it has them, or choose the view that your display "
                           "takes, such as side by side or interleaved rows.");
    }
    return std::nullopt;
}

bool hasClipControl(const QOpenGLContext& context)
{
    return context.format().version() >= std::pair(4, 5) ||
           context.hasExtension("GL_ARB_clip_control");
}

void setClipRange(const QOpenGLContext& context, bool isFromZero)
{
    reinterpret_cast<PFNGLCLIPCONTROLPROC>(context.getProcAddress("glClipControl"))(
        GL_LOWER_LEFT, isFromZero ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

} // namespace parallax::app
