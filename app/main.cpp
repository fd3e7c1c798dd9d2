#include "app/cli/console.h"
#include "app/cli/jobs.h"
#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/paint/fonts.h"
#include "app/shell/look.h"

#include <QApplication>

#include <cstdlib>
#include <memory>

namespace {

using namespace parallax::app;

constexpr int exitBadInput = 2;

/// Qt aborts where it cannot open a display. Only it knows whether it can, on every platform.
void reportMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                          const QString& message)
{
    if (type == QtFatalMsg) {
        printError(QObject::tr("This command needs a display, and none could be opened. On a "
                               "machine without one, put “xvfb-run -a” before the command."));
        std::_Exit(EXIT_FAILURE);
    }
    // A server has no runtime folder, and nothing here needs one.
    if (type == QtWarningMsg && !message.contains("XDG_RUNTIME_DIR")) {
        printWarning(message);
    }
}

/// `count` is 1: the arguments are the program's own, and Qt must not take any for itself.
std::unique_ptr<QCoreApplication> startGui(Needs needs, int& count, char** arguments)
{
    prepareGuiApplication();
    if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("DISPLAY"); // Else the platform still connects to it.
    }
    if (needs == Needs::DisplayIfAny) {
        // Qt tries each in turn, and complains of every one that fails.
        qputenv("QT_QPA_PLATFORM",
                qEnvironmentVariable("QT_QPA_PLATFORM", "xcb;wayland;windows;cocoa").toUtf8() +
                    ";offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    const QtMessageHandler usual = qInstallMessageHandler(
        needs == Needs::DisplayIfAny ? [](QtMsgType, const QMessageLogContext&, const QString&) {}
                                     : reportMissingDisplay);
    std::unique_ptr<QGuiApplication> application =
        needs == Needs::Widgets ? std::make_unique<QApplication>(count, arguments)
                                : std::make_unique<QGuiApplication>(count, arguments);
    qInstallMessageHandler(usual);
    addBundledFonts();

    return application;
}

} // namespace

int main(int argc, char** argv)
{
    int nameOnly = 1;
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    try {
        const CommandLine line(QCoreApplication::arguments());
        const Job job = jobFor(line);
        if (job.needs != Needs::Console) {
            application.reset();
            application = startGui(job.needs, nameOnly, argv);
            installLanguage(line.language());
        }
        job.run();
        return EXIT_SUCCESS;
    } catch (const BadInput& error) {
        printError(error.message());
        return exitBadInput;
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
        return EXIT_FAILURE;
    }
}
