#include "app/study/experiment_dialog.h"

#include "app/files/disk.h"
#include "app/files/photo_files.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/views/widgets.h"
#include "core/input/names.h"
#include "core/screens/experiment_screen.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QRandomGenerator>
#include <QShortcut>
#include <QSlider>
#include <QTimer>

namespace parallax::app {
namespace {

using ExperimentStage = ui::ExperimentScreen::Stage;

/// Shows the experiment's picture, pixel for pixel, or its plot.
class ExperimentCanvas : public QWidget {
public:
    explicit ExperimentCanvas(ExperimentSession& session) : m_session(session)
    {
        setObjectName("experiment-canvas");
        m_clock.start();
        connect(&m_frames, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] double seconds() const { return static_cast<double>(m_clock.elapsed()) / 1000; }

    void showStage(ExperimentStage stage)
    {
        m_stage = stage;
        stage == ExperimentStage::MovingPicture ? m_frames.start(16) : m_frames.stop();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_stage == ExperimentStage::Plot) {
            paintFigure(painter,
                        ui::buildResultPlot(m_session, {width(), height()},
                                            typesetterFor(m_session.workspace().wording()),
                                            figureTextSize()),
                        {.palette = windowTheme()});
        } else if (m_stage != ExperimentStage::Empty) {
            const QSize pixels = (size() * devicePixelRatioF()).expandedTo({1, 1});
            QImage image = imageOf(m_session.picture({pixels.width(), pixels.height()}, seconds()));
            image.setDevicePixelRatio(devicePixelRatioF());
            painter.drawImage(0, 0, image);
        }
    }

private:
    ExperimentSession& m_session;
    ExperimentStage m_stage = ExperimentStage::Empty;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

/// Covers the dialog while a 3D display splits the screen. It shows the picture, and over it a
/// squeezed copy of the dialog's other widgets for each eye.
class SplitScreen : public ExperimentCanvas {
public:
    SplitScreen(ExperimentSession& session, QWidget& dialog) : ExperimentCanvas(session)
    {
        setObjectName("split-screen");
        setParent(&dialog);
        setAutoFillBackground(true);
        hide();
        connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
    }

    void showCopies(glm::ivec2 copies)
    {
        if (std::exchange(m_copies, copies) != copies) {
            copies == glm::ivec2(1) ? parentWidget()->showNormal()
                                    : parentWidget()->showFullScreen();
            setVisible(copies != glm::ivec2(1));
        }
        raise();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        ExperimentCanvas::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(1.0 / m_copies.x, 1.0 / m_copies.y);
        QList<QWidget*> parts =
            parentWidget()->findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
        parts.removeIf([](QWidget* part) {
            return !part->isVisible() || dynamic_cast<ExperimentCanvas*>(part) != nullptr;
        });
        for (const QPoint corner :
             {QPoint(0, 0), QPoint(width() * (m_copies.x - 1), height() * (m_copies.y - 1))}) {
            for (const QWidget* part : parts) {
                constexpr int margin = 12;
                painter.fillRect(
                    QRect(0, part->y() - margin, width(), part->height() + (2 * margin))
                        .intersected(rect())
                        .translated(corner),
                    palette().window());
            }
            for (QWidget* part : parts) {
                painter.drawPixmap(part->pos() + corner, part->grab());
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QPoint place(event->pos().x() * m_copies.x % width(),
                           event->pos().y() * m_copies.y % height());
        for (QPushButton* button : parentWidget()->findChildren<QPushButton*>()) {
            if (button->isVisible() &&
                button->rect().contains(button->mapFrom(parentWidget(), place))) {
                button->click();
                return;
            }
        }
    }

private:
    glm::ivec2 m_copies{1, 1};
};

class ExperimentDialog : public QDialog {
public:
    ExperimentDialog(QtWorkspace& workspace, const ExperimentSpec& spec, QWidget* parent)
        : QDialog(parent), m_session(workspace.study(), spec, parent->devicePixelRatioF(),
                                     QRandomGenerator::global()->generate())
    {
        setObjectName("experiment");
        setModal(true); // A split screen shows the dialog before `exec` does.
        m_words->setObjectName("experiment-words");
        m_words->setStyleSheet(QString("font-size: %1px;").arg(scaled(16)));
        m_close->setAutoDefault(false);
        connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_title, 1);
        bar->addWidget(m_progress);
        bar->addWidget(m_close);
        m_column->addLayout(bar);
        m_column->addWidget(m_words);
        m_column->addWidget(m_canvas, 1);
        resize(parent->size());
        refresh();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QDialog::resizeEvent(event);
        m_split->resize(size());
    }

private:
    void act(ui::ExperimentAction action, double number = 0, const QString& text = {})
    {
        if (action == ui::ExperimentAction::SaveResults) {
            saveResults();
        }
        ui::act(m_session, action, number, text.toStdString(), m_canvas->seconds());
        refresh();
    }

    void saveResults()
    {
        const QString path = QFileDialog::getSaveFileName(this, QObject::tr("Save My Results"),
                                                          "my-eyes.csv", "CSV (*.csv)");
        try {
            if (!path.isEmpty()) {
                writeAtomically(path,
                                QByteArray::fromStdString(resultsFileOf(m_session.results())));
            }
        } catch (const UserError& error) {
            QMessageBox::warning(this, windowTitle(),
                                 "<p>" + reasonOf(error).toHtmlEscaped() + "</p>");
        }
    }

    void refresh()
    {
        const ui::ExperimentScreen screen = ui::experimentScreenOf(m_session);
        setWindowTitle(toQString(screen.title));
        m_title->setText(windowTitle().toHtmlEscaped());
        m_progress->setText(toQString(screen.progress));
        m_close->setText(toQString(screen.closeLabel));
        QString words;
        for (const std::string& paragraph : screen.paragraphs) {
            words += "<p>" + toQString(paragraph).toHtmlEscaped() + "</p>";
        }
        m_words->setText(words +
                         (screen.remark.empty()
                              ? ""
                              : "<p><b>" + toQString(screen.remark).toHtmlEscaped() + "</b></p>"));
        const bool isSplit = screen.copies != glm::ivec2(1);
        m_canvas->showStage(isSplit ? ExperimentStage::Empty : screen.stage);
        m_split->showStage(isSplit ? screen.stage : ExperimentStage::Empty);
        if (std::exchange(m_key, screen.key) != screen.key) {
            makeControls(screen);
        }
        for (const ui::ExperimentButton& each : screen.buttons) {
            m_controls->findChild<QPushButton*>(toQString(each.name))->setDefault(each.isMain);
        }
        m_split->showCopies(screen.copies);
    }

    /// Returns the list, the slider or the field of a set-up page, or null on any other.
    QWidget* makeField(const ui::ExperimentScreen& screen)
    {
        if (!screen.views.empty()) {
            auto* views = new QComboBox;
            for (const auto& [id, name] : screen.views) {
                views->addItem(toQString(name), toQString(id));
            }
            views->setCurrentIndex(views->findData(toQString(screen.view)));
            connect(views, &QComboBox::activated, this, [this, views] {
                act(ui::ExperimentAction::ChooseView, 0, views->currentData().toString());
            });
            return views;
        }
        if (screen.cardShare) {
            constexpr int steps = 500;
            auto* slider = new QSlider(Qt::Horizontal);
            slider->setRange(0, steps);
            slider->setValue(static_cast<int>(std::lround(*screen.cardShare * steps)));
            slider->setMinimumWidth(width() / 2);
            connect(slider, &QSlider::valueChanged, this, [this](int step) {
                act(ui::ExperimentAction::SizeCard, double{1} * step / steps);
            });
            return slider;
        }
        auto* field = screen.distance ? new QLineEdit(toQString(*screen.distance)) : nullptr;
        if (field != nullptr) {
            field->selectAll();
        }
        return field;
    }

    void makeControls(const ui::ExperimentScreen& screen)
    {
        if (QWidget* old = std::exchange(m_controls, new QWidget)) {
            old->hide(); // One of its buttons is being pressed, so it must outlive this call.
            old->setEnabled(false);
            old->deleteLater();
        }
        auto* row = new QHBoxLayout(m_controls);
        row->addStretch();
        QWidget* focus = makeField(screen);
        if (focus != nullptr) {
            focus->setObjectName("experiment-field");
            focus->setAccessibleName(toQString(screen.fieldLabel));
            row->addWidget(makeLabel(focus->accessibleName().toHtmlEscaped()));
            row->addWidget(focus);
        }
        const auto* field = qobject_cast<QLineEdit*>(focus);
        for (const ui::ExperimentButton& each : screen.buttons) {
            auto* button = new QPushButton(toQString(each.label));
            button->setObjectName(toQString(each.name));
            const auto press = [this, each, field] {
                act(each.action, each.number, field != nullptr ? field->text() : QString());
            };
            connect(button, &QPushButton::clicked, this, press);
            if (!each.key.empty()) {
                auto* key = new QShortcut(QKeySequence(toQString(each.key)), button);
                key->setAutoRepeat(false);
                connect(key, &QShortcut::activated, this, press);
            }
            row->addWidget(button);
            focus = focus == nullptr && each.isMain ? button : focus;
        }
        row->addStretch();
        // Without a picture, the controls stand right under the words.
        m_column->insertWidget(m_column->indexOf(m_canvas) +
                                   (screen.stage == ExperimentStage::Empty ? 0 : 1),
                               m_controls);
        m_controls->show();
        (focus != nullptr ? focus : m_canvas)->setFocus();
    }

    ExperimentSession m_session;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QLabel* m_title = makeLabel({}, "heading");
    QLabel* m_progress = makeLabel({}, "muted");
    QPushButton* m_close = new QPushButton;
    QLabel* m_words = makeParagraph({});
    ExperimentCanvas* m_canvas = new ExperimentCanvas(m_session);
    SplitScreen* m_split = new SplitScreen(m_session, *this);
    QWidget* m_controls = nullptr;
    std::string m_key;
};

} // namespace

void showExperiment(QtWorkspace& workspace, std::string_view id, QWidget* parent)
{
    ExperimentDialog(workspace,
                     entryNamed(phrase("experiment"), id, experimentTable(), &ExperimentSpec::id),
                     parent)
        .exec();
}

} // namespace parallax::app
