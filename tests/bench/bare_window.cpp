#include "tests/bench/frames.h"

#include <QApplication>
#include <QHBoxLayout>

#include <iostream>
#include <qcustomplot.h>

// bare_window start|drag: the least that a Qt window with a plot and a picture can do. It prints a
// line at its first frame and then, for `drag`, the median milliseconds of a frame.
int main(int argc, char** argv)
{
    using namespace parallax::test;
    const QApplication application(argc, argv);
    QWidget window;
    auto* plot = new QCustomPlot;
    auto* picture = new QOpenGLWidget;
    auto* row = new QHBoxLayout(&window);
    row->addWidget(plot, 1);
    row->addWidget(picture, 1);
    window.resize(1600, 900);
    awaitFrame(*picture, [&] { window.show(); });
    std::cout << "shown\n" << std::flush;
    if (QApplication::arguments().value(1) == "drag") {
        std::cout << medianFrameTime(*picture, [&](int /*frame*/) {
            plot->replot();
            picture->update();
        }) << '\n';
    }
}
