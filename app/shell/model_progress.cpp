#include "app/shell/model_progress.h"

#include "app/views/widgets.h"

#include <QFileInfo>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace parallax::app {

LoadedModel loadModelWithProgress(const QString& path, QWidget* parent)
{
    using namespace std::chrono_literals;
    std::atomic<double> progress = 0;
    std::atomic<bool> isWanted = true;
    std::future<LoadedModel> loading = std::async(std::launch::async, [&] {
        return loadModel(path, [&](double share) {
            progress = share;
            return isWanted.load();
        });
    });
    // Most models are there before a dialog could be read.
    if (loading.wait_for(250ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        dialog.setLabel(
            makeLabel(QObject::tr("Loading %1…").arg(QFileInfo(path).fileName()).toHtmlEscaped()));
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.setValue(static_cast<int>(100 * progress));
            if (loading.wait_for(0s) == std::future_status::ready) {
                dialog.accept();
            }
        });
        poll.start(40ms);
        isWanted = dialog.exec() == QDialog::Accepted;
    }
    LoadedModel loaded = loading.get();
    return isWanted ? loaded : LoadedModel();
}

} // namespace parallax::app
