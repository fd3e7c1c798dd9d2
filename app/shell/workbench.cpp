#include "app/shell/workbench.h"

#include "app/shell/diagram_card.h"
#include "app/shell/menus.h"
#include "app/shell/pane_row.h"
#include "app/shell/photo_panel.h"
#include "app/teaching/slide_card.h"
#include "app/teaching/slide_desk.h"
#include "app/teaching/slides_panel.h"
#include "app/teaching/study_panel.h"
#include "app/teaching/working_card.h"
#include "app/views/controls/control_panel.h"
#include "app/views/diagram/annotation_tool.h"
#include "app/views/diagram/diagram_view.h"
#include "app/views/icons.h"
#include "app/views/on_show.h"
#include "app/views/preview/preview_pane.h"
#include "app/views/status_line.h"
#include "app/views/tabs/topic_pane.h"
#include "app/views/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QToolButton>

#include <cmath>

namespace parallax::app {
namespace {

/// The width of a 16:9 picture whose area is that of the diagram in the rest of `room`.
int balancedPictureWidth(QSize room)
{
    constexpr double shape = 9.0 / 16;
    const double height = std::max(room.height(), 1);
    const double width = std::max(room.width(), 0);
    return qRound((std::sqrt(height * (height + (4 * shape * width))) - height) / (2 * shape));
}

QToolButton* makeFillButton(QAction* action)
{
    QToolButton* button = makeIconButton(action, "fill");
    QObject::connect(action, &QAction::toggled, button, [button](bool isFilling) {
        button->setIcon(iconNamed(isFilling ? "unfill" : "fill"));
    });
    return button;
}

} // namespace

Workbench::Workbench(Document& document, Feedback& feedback, PhotoCommands& photos)
    : m_document(document), m_feedback(feedback),
      m_controls(new ControlPanel(document, feedback, new PhotoPanel(document, feedback, photos))),
      m_diagram(new DiagramView(document, feedback)),
      m_annotationTool(new AnnotationTool(*m_diagram, document, feedback)),
      m_preview(new PreviewPane(document, feedback)), m_slides(new SlidesPanel(document, feedback)),
      m_fillDiagram(makeFillAction("fill-diagram", tr("&Diagram Fills the Window"), Qt::Key_F7)),
      m_fillPicture(makeFillAction("fill-picture", tr("&Picture Fills the Window"), Qt::Key_F8)),
      m_resetLayout(new QAction(tr("&Reset the Layout"), this)),
      m_pictureTools(new QHBoxLayout(new QWidget)), m_study(new StudyPanel(document, feedback)),
      m_working(
          new LazyPane([&document, &feedback] { return makeWorkingCard(document, feedback); })),
      m_studiedSlide(new LazyPane([&document] { return makeSlideCard(document); })),
      m_lecture(new QWidget), m_isPreparing(!document.slides().empty()),
      m_slideCount(document.slides().size())
{
    const DiagramCard card = makeDiagramCard(*m_diagram, document, makeFillButton(m_fillDiagram));
    m_diagramCard = card.widget;
    m_diagramActions = card.commands;

    m_pictureTools->setContentsMargins(0, 0, 0, 0);
    m_pictureTools->setSpacing(2);
    QList<QWidget*> viewTools = m_preview->makeTools();
    viewTools.append(m_pictureTools->parentWidget());
    m_topics = new TopicPane(
        document, feedback,
        makeCard(makeElidedLabel(tr("On the screen"), "heading"), viewTools, m_preview));

    auto* lecture = new QHBoxLayout(m_lecture);
    lecture->setContentsMargins(0, 0, 0, 0);
    lecture->setSpacing(0);

    m_controls->setObjectName("controls");
    m_diagramCard->setObjectName("diagram-card");
    m_topics->setObjectName("topics");
    m_working->setObjectName("working-card");
    m_studiedSlide->setObjectName("studied-slide");
    m_lecture->setObjectName("lecture");
    m_row = new PaneRow(
        {m_controls, m_study, m_diagramCard, m_topics, m_working, m_studiedSlide, m_lecture},
        [this](const QList<QWidget*>& shown, QSize room) { return usualWidths(shown, room); });
    m_resetLayout->setObjectName("reset-layout");
    connect(m_resetLayout, &QAction::triggered, m_row, &PaneRow::forgetShares);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_row, 1);
    column->addWidget(new StatusLine(document, feedback));
    setFocusProxy(m_diagram->surface());
    followDocument();
}

void Workbench::addTools(const Tools& tools)
{
    m_pictureTools->addWidget(makeIconButton(tools.fullScreen, "screen"));
    m_pictureTools->addWidget(makeFillButton(m_fillPicture));
    auto* desk = new LazyPane([this, tools] {
        return makeSlideDesk(m_document, *m_slides,
                             {tools.keepSlide, tools.example, tools.forLecture});
    });
    desk->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    desk->setMinimumWidth(240);
    m_lecture->layout()->addWidget(desk);
    m_lecture->layout()->addWidget(m_slides);
    m_slides->setHidden(m_slides->isEmpty());
    arrange();
}

QAction* Workbench::makeFillAction(const char* name, const QString& text, Qt::Key key)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, action](bool isOn) {
        m_filler = isOn ? action : nullptr;
        arrange();
        if (m_diagram->isVisible()) {
            setFocus();
        }
    });
    return action;
}

QList<QAction*> Workbench::layoutActions() const
{
    return {m_fillDiagram, m_fillPicture, m_resetLayout};
}

QList<QAction*> Workbench::topicActions() const
{
    return m_topics->commands();
}

Activity Workbench::activity() const
{
    if (m_document.study().isOpen()) {
        return Activity::Learn;
    }
    return m_isPreparing ? Activity::Prepare : Activity::Explore;
}

void Workbench::turnTo(Activity activity)
{
    m_filler = nullptr;
    if (activity == Activity::Learn) {
        m_isPreparing = false;
        m_document.study().openContents();
        return;
    }
    if (m_document.study().isOpen()) {
        m_document.study().close();
    }
    m_isPreparing = activity == Activity::Prepare;
    arrange();
    m_slides->isVisible() ? m_slides->setFocus() : setFocus();
}

void Workbench::showFirstScreen()
{
    turnTo(Activity::Explore);
    m_document.navigator().show({});
    m_topics->openPicture();
}

void Workbench::followDocument()
{
    connect(&m_document, &Document::studyMoved, this, [this] {
        m_filler = nullptr;
        arrange();
    });
    connect(&m_document, &Document::studyProgressed, this, &Workbench::arrange);
    connect(&m_document, &Document::slidesChanged, this, &Workbench::followSlides);
    connect(&m_document, &Document::replaced, this, &Workbench::followReplacement);
    connect(&m_document, &Document::changed, this, &Workbench::leaveContents);
    connect(&m_document, &Document::figureChanged, this, [this] {
        leaveContents();
        if (m_filler == m_fillPicture) {
            m_filler = nullptr;
            arrange();
        }
    });
    connect(m_topics, &TopicPane::wanted, this, [this] { turnTo(Activity::Explore); });
}

void Workbench::followSlides()
{
    const std::size_t count = m_document.slides().size();
    const bool hasMore = std::exchange(m_slideCount, count) < count;
    m_slides->setHidden(count == 0);
    if (count > 0 && activity() == Activity::Explore) {
        m_filler = nullptr;
        m_isPreparing = true;
        arrange();
    } else if (hasMore && activity() == Activity::Learn) {
        m_feedback.say(Feedback::Kind::Notice, tr("Added to your slides."),
                       Feedback::Offer{tr("Show them"), [bench = QPointer(this)] {
                                           if (bench) {
                                               bench->turnTo(Activity::Prepare);
                                           }
                                       }});
    }
}

void Workbench::followReplacement()
{
    if (m_showsContents && !m_document.study().isUnderWay()) {
        // A file was opened, so its slides are no addition.
        m_feedback.say(Feedback::Kind::Notice, {});
        m_isPreparing = true;
    }
    if (m_isPreparing && m_slides->isEmpty()) {
        m_isPreparing = false;
        arrange();
    }
}

/// The contents hide every view, so a command that changes one has to bring them back.
void Workbench::leaveContents()
{
    Study& study = m_document.study();
    if (m_showsContents && !study.isUnderWay()) {
        // Later, because the workspace is in the middle of that change.
        QMetaObject::invokeMethod(
            this,
            [this, &study] {
                if (m_showsContents) {
                    study.close();
                }
            },
            Qt::QueuedConnection);
    }
}

QList<QWidget*> Workbench::usualPanes() const
{
    const Study& study = m_document.study();
    if (!study.isOpen()) {
        return {m_controls, m_diagramCard, m_isPreparing ? m_lecture : m_topics};
    }
    if (!study.isUnderWay()) {
        return {m_study};
    }
    const SlideViews views = study.views();
    if (isShownAsSlide(views)) {
        return {m_study, m_studiedSlide};
    }
    QList<QWidget*> panes{m_study};
    if (hasFigure(views)) {
        panes.append(m_diagramCard);
    }
    if (hasStereoPicture(views)) {
        panes.append(m_topics);
    }
    if (!study.working().empty()) {
        panes.append(m_working);
    }
    return panes;
}

void Workbench::arrange()
{
    using enum PreviewPane::Detail;
    const Study& study = m_document.study();
    const QList<QWidget*> usual = usualPanes();
    m_showsContents = study.isOpen() && !study.isUnderWay();

    // A lesson hides what would give its answer away.
    m_fillDiagram->setEnabled(usual.contains(m_diagramCard));
    m_fillPicture->setEnabled(usual.contains(m_topics) || !study.isOpen());
    if (m_filler != nullptr && !m_filler->isEnabled()) {
        m_filler = nullptr;
    }
    m_fillDiagram->setChecked(m_filler == m_fillDiagram);
    m_fillPicture->setChecked(m_filler == m_fillPicture);

    const PreviewPane::Detail usualDetail = study.isOpen() ? Gauge : Results;
    m_preview->setDetail(m_filler == m_fillPicture ? PictureAlone : usualDetail);
    m_topics->setPictureOnly(study.isOpen() || m_filler == m_fillPicture);
    m_diagram->setSurroundings(m_document.hidesNumbers() ? Surroundings::Inset
                                                         : Surroundings::Pane);
    QWidget* filling = m_filler == m_fillDiagram ? m_diagramCard : m_topics;
    m_row->showOnly(isFilled() ? QList{filling} : usual);
    emit arranged();
}

QList<int> Workbench::usualWidths(const QList<QWidget*>& shown, QSize room) const
{
    if (shown.size() == 1) {
        return {room.width()};
    }
    const bool isLesson = shown.front() == m_study;
    const int first =
        isLesson
            ? std::min(std::max(scaled(360), room.width() * 28 / 100), room.width() * 2 / 5)
            : std::max(m_controls->minimumSizeHint().width(), scaled(136) + (room.width() / 15));
    const int rest = room.width() - first;
    if (!isLesson && shown.last() == m_topics) {
        const int heading = scaled(28) + 2;
        const int picture = balancedPictureWidth({rest, room.height() - heading});
        return {first, rest - picture, picture};
    }
    const QMap<const QWidget*, int> weights{{m_diagramCard, 10},
                                            {m_topics, 13},
                                            {m_working, 10},
                                            {m_studiedSlide, 10},
                                            {m_lecture, 19}};
    int total = 0;
    for (const QWidget* pane : shown) {
        total += weights.value(pane);
    }
    QList<int> widths{first};
    for (const QWidget* pane : shown.mid(1)) {
        widths.append(rest * weights.value(pane) / total);
    }
    return widths;
}

void Workbench::saveLayout(QSettings& settings) const
{
    m_row->save(settings);
    settings.setValue("window/open-groups", m_controls->openGroups());
}

void Workbench::restoreLayout(const QSettings& settings)
{
    m_controls->setOpenGroups(settings.value("window/open-groups").toStringList());
    m_row->restore(settings);
}

} // namespace parallax::app
