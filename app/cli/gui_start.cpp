#include "app/cli/gui_start.h"

#include "app/cli/console.h"
#include "app/export/pages.h"
#include "app/shell/settings/look.h"
#include "app/system/glx_driver.h"
#include "app/system/surfaceless.h"

#include <QApplication>

#include <cstdlib>

namespace parallax::app {

namespace {

// These are global because a Qt message handler is a plain function, which cannot capture state.
bool isDisplayOptional = false;
bool isStarting = true;
QtMessageHandler usualHandler = nullptr;

/// Reports Qt's fatal error about a missing display. Only Qt can detect this on every platform.
void handleStartMessage(QtMsgType type, const QString& message)
{
    if (type == QtFatalMsg) {
        reportFailure(
            isDisplayOptional
                ? withoutPictures(QObject::tr(
                      "OpenGL 3.3 is needed, and this machine offers none. On Debian, the packages "
                      "libegl-mesa0 and libgl1-mesa-dri work without a graphics card."))
                : QObject::tr("This command needs a display, and none could be opened. On a "
                              "machine without one, put “xvfb-run -a” before the command."));
        std::_Exit(EXIT_FAILURE);
    }
    // Neither warning matters. A server has no runtime folder, and none is needed here. If Windows
    // refuses the newest DPI mode, Qt falls back to an older one.
    const bool isHarmless =
        message.contains("XDG_RUNTIME_DIR") || message.startsWith("SetProcessDpiAwareness");
    if (type == QtWarningMsg && !isHarmless && !isDisplayOptional) {
        printWarning(message);
    }
}

void handleMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (message.startsWith("Running on a software rasterizer")) {
        return;
    }
    if (isStarting) {
        handleStartMessage(type, message);
    } else {
        usualHandler(type, context, message);
    }
}

/// Windows and macOS always have a display, and Qt's offscreen platform finds no fonts there.
void choosePlatform([[maybe_unused]] Needs needs)
{
#ifdef Q_OS_WIN
    // FreeType gives text the same metrics as on Linux, and lets a PDF embed its fonts.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("QT_QPA_PLATFORM", "windows:fontengine=freetype").toUtf8());
#elif !defined(Q_OS_MACOS)
    if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("DISPLAY"); // Otherwise the offscreen platform still connects to it.
    }
    if (needs == Needs::OpenGl) {
        // Qt tries each platform in turn, and warns about every one that fails.
        // Wayland's own library prints an error too, so it is tried only if it is running.
        const char* usual = qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "xcb" : "xcb;wayland";
        QStringList platforms = qEnvironmentVariable("QT_QPA_PLATFORM", usual).split(';');
        platforms.removeIf(
            [](const QString& name) { return name == "offscreen" || name == "minimal"; });
        platforms.append(surfacelessPlatform);
        qputenv("QT_QPA_PLATFORM", platforms.join(';').toUtf8());
        prepareSurfacelessPlatform();
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
#endif
}

} // namespace

std::unique_ptr<QCoreApplication> startGui(Needs needs, char** arguments)
{
    isDisplayOptional = needs == Needs::OpenGl;
    prepareGuiApplication();
    choosePlatform(needs);
    avoidMissingGlxDriver();
    // Qt is given only the program's name, so that it cannot consume any of our options.
    static int nameOnly = 1;
    usualHandler = qInstallMessageHandler(handleMessage);
    std::unique_ptr<QGuiApplication> application =
        needs == Needs::Widgets ? std::make_unique<QApplication>(nameOnly, arguments)
                                : std::make_unique<QGuiApplication>(nameOnly, arguments);
    isStarting = false;
    return application;
}

} // namespace parallax::app
