#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

#include <algorithm>
#include <functional>
#include <vector>

namespace parallax::test {

/// Returns once the window has been composed and shown after `change`, and OpenGL has finished.
inline void awaitFrame(QOpenGLWidget& picture, const std::function<void()>& change)
{
    QEventLoop loop;
    QObject::connect(&picture, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    change();
    loop.exec();
    picture.makeCurrent();
    picture.context()->functions()->glFinish();
}

/// In milliseconds. Whatever a change leaves for later counts too.
inline double medianFrameTime(QOpenGLWidget& picture, const std::function<void(int frame)>& change)
{
    std::vector<double> times;
    for (int frame = 0; frame < 121; ++frame) {
        QElapsedTimer timer;
        timer.start();
        awaitFrame(picture, [&] { change(frame); });
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace parallax::test
