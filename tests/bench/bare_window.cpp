#include <QApplication>
#include <QHBoxLayout>
#include <QOpenGLWidget>

#include <qcustomplot.h>

// The least that a Qt window with a plot and a picture can do: it redraws both for the mouse.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    auto* plot = new QCustomPlot;
    auto* picture = new QOpenGLWidget;
    auto* row = new QHBoxLayout(&window);
    row->addWidget(plot, 1);
    row->addWidget(picture, 1);
    for (const auto moved : {&QCustomPlot::mouseMove, &QCustomPlot::mouseRelease}) {
        QObject::connect(plot, moved, plot, [plot, picture] {
            plot->replot(QCustomPlot::rpQueuedRefresh); // Both then make one frame.
            picture->update();
        });
    }
    window.resize(1600, 900);
    window.show();
    return QApplication::exec();
}
