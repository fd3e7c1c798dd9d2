#include "app/views/preview/preview_pane.h"

#include "app/document/language.h"
#include "app/render/gl_support.h"
#include "app/views/figure_widget.h"
#include "app/views/preview/stereo_widget.h"
#include "app/views/widgets.h"
#include "core/figure/budget_gauge.h"
#include "core/model/camera_rig.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>

#include <cmath>

namespace parallax::app {

PreviewPane::PreviewPane(Document& document, Feedback& feedback)
    : m_document(document), m_explanation(makeLabel({}, "placeholder")),
      m_caption(makeLabel({}, "muted"))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 0);
    column->setSpacing(2);
    m_explanation->setObjectName("no-preview");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignCenter);
    m_explanation->hide();
    column->addWidget(m_explanation, 1);

    if (const auto reason = whyNoOpenGl()) {
        explain(*reason);
    } else {
        auto* picture = new StereoWidget(document);
        picture->setAccessibleName(tr("Stereo picture"));
        picture->setMinimumSize(240, 120);
        picture->installEventFilter(this);
        connect(picture, &StereoWidget::failed, this, &PreviewPane::explain, Qt::QueuedConnection);
        connect(&document, &Document::changed, this, &PreviewPane::describeSize);
        column->addWidget(picture, 1);
        m_picture = picture;
    }
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addWidget(m_caption);
    column->addSpacing(2);
    column->addWidget(makeLabel(tr("Screen parallax used, against the budget")));

    auto* gauge =
        new FigureWidget(document, feedback, [&document](QSize size, const Typesetter& type) {
            return buildBudgetGauge(document.solution(), size.width(), type, windowTextSize);
        });
    gauge->setObjectName("gauge");
    gauge->setFixedHeight(static_cast<int>(std::ceil(budgetGaugeHeight(windowTextSize))));
    column->addWidget(gauge);
}

void PreviewPane::explain(const QString& reason)
{
    m_explanation->setText(
        QString("<p><b>%1</b></p><p>%2</p><p>%3</p>")
            .arg(tr("No stereo picture"), reason.toHtmlEscaped(),
                 tr("The diagram, the numbers and the exports all work without it.")));
    m_explanation->show();
    m_caption->hide();
    if (m_picture != nullptr) {
        m_picture->hide();
    }
}

void PreviewPane::describeSize()
{
    const QSize size = m_picture->size() * devicePixelRatioF();
    const Parameters& given = m_document.parameters();
    const Rect frame =
        pictureFrames(m_document.setup().view, {size.width(), size.height()}, aspectOf(given))
            .front();
    m_caption->setText(tr("Shown at %1% of the display's width in pixels.")
                           .arg(std::lround(100 * frame.width() / given.pixelsX)));
}

bool PreviewPane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        describeSize();
    }
    return false;
}

QWidget* makeViewList(Document& document)
{
    auto* list = new QComboBox;
    list->setObjectName("views");
    list->setAccessibleName(QObject::tr("Stereo view"));
    for (const StereoViewSpec& spec : stereoViewTable()) {
        list->addItem(plainText(spec.name), static_cast<int>(spec.view));
    }
    list->setMaxVisibleItems(list->count());
    QObject::connect(list, &QComboBox::activated, list, [list, &document] {
        Setup setup = document.setup();
        setup.view = static_cast<StereoView>(list->currentData().toInt());
        document.edit(setup, QObject::tr("Change view"));
    });
    document.follow(list, [list, &document] {
        list->setCurrentIndex(list->findData(static_cast<int>(document.setup().view)));
    });
    return list;
}

} // namespace parallax::app
