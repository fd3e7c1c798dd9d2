#include "app/views/controls/control_panel.h"

#include "app/views/controls/choice_controls.h"
#include "app/views/controls/number_row.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollBar>
#include <QToolButton>

#include <utility>

namespace parallax::app {
namespace {

struct GroupSpec {
    Group group;
    QString title;
    QString foldName; ///< Empty for a group that is always open.
};

QList<GroupSpec> groups()
{
    return {{Group::Mode, ControlPanel::tr("Choose the cameras"), {}},
            {Group::Screen, ControlPanel::tr("Screen"), {}},
            {Group::Budget, ControlPanel::tr("Parallax budget"), {}},
            {Group::Scene, ControlPanel::tr("Scene"), {}},
            {Group::Cameras, {}, {}},
            {Group::RigAndLens, ControlPanel::tr("Rig and lens"), "rig-and-lens"},
            {Group::Probe, ControlPanel::tr("Probe"), "probe"},
            {Group::Viewer, ControlPanel::tr("Viewer and display"), "viewer"},
            {Group::Clipping, ControlPanel::tr("Clipping and depth buffer"), "clipping"}};
}

/// Room that a short window takes back.
QSpacerItem* breathingSpace(int height)
{
    return new QSpacerItem(0, height, QSizePolicy::Minimum, QSizePolicy::Maximum);
}

QWidget* makeRows(Group group, Document& document, Feedback& feedback)
{
    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    for (const ParameterSpec& spec : parameterTable()) {
        if (spec.group != group) {
            continue;
        }
        column->addItem(breathingSpace(6));
        if (spec.choice() != nullptr) {
            column->addWidget(group == Group::Mode ? makeModeButtons(document)
                                                   : makeChoiceRow(spec, document));
            continue;
        }
        auto* row = new NumberRow(spec, document, feedback);
        column->addWidget(row);
        // The other modes have no value for the fraction, as they have for tc and Zzps.
        if (spec.quantity() == Quantity::ZpsFraction) {
            document.follow(row, [row, &spec, &document] {
                row->setVisible(spec.isUsedIn(document.parameters().mode));
            });
        }
    }
    return rows;
}

QWidget* makeFold(const GroupSpec& spec, QWidget* rows, QScrollArea* panel)
{
    auto* fold = new QToolButton;
    fold->setObjectName(spec.foldName);
    fold->setProperty("role", "fold");
    fold->setText(spec.title);
    fold->setCheckable(true);
    fold->setArrowType(Qt::RightArrow);
    fold->setIconSize({9, 9});
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    rows->hide();
    QObject::connect(fold, &QToolButton::toggled, rows, [fold, rows](bool isOpen) {
        fold->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        rows->setVisible(isOpen);
    });
    QObject::connect(
        fold, &QToolButton::clicked, rows,
        [rows, panel] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            panel->ensureWidgetVisible(rows, 0, 8);
        },
        Qt::QueuedConnection);
    return fold;
}

QWidget* makeHeading(const GroupSpec& spec, Document& document)
{
    QLabel* heading = makeLabel(spec.title.toHtmlEscaped(), "group");
    if (spec.group == Group::Cameras) {
        document.follow(heading, [heading, &document] {
            const QStringList titles{ControlPanel::tr("Cameras (solved)"),
                                     ControlPanel::tr("Cameras (separation solved)"),
                                     ControlPanel::tr("Cameras")};
            heading->setText(titles.at(static_cast<int>(document.parameters().mode)));
        });
    }
    return heading;
}

} // namespace

ControlPanel::ControlPanel(Document& document, Feedback& feedback)
{
    auto* content = new QWidget;
    content->setProperty("role", "paper");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(5, 2, 5, 2);
    column->setSpacing(0);
    for (const GroupSpec& spec : groups()) {
        QWidget* rows = makeRows(spec.group, document, feedback);
        column->addItem(breathingSpace(7));
        column->addWidget(spec.foldName.isEmpty() ? makeHeading(spec, document)
                                                  : makeFold(spec, rows, this));
        column->addWidget(rows);
    }
    column->addStretch();

    // The scene about the depth buffer is no use without its controls.
    document.follow(this, [fold = content->findChild<QToolButton*>("clipping"), &document,
                           wasFighting = false]() mutable {
        const bool isFighting = document.setup().scene.kind == SceneKind::ZFighting;
        if (!std::exchange(wasFighting, isFighting) && isFighting && !fold->isChecked()) {
            fold->click();
        }
    });

    setProperty("role", "card");
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize ControlPanel::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width() + 8, 0};
}

QStringList ControlPanel::openGroups() const
{
    QStringList names;
    for (const GroupSpec& spec : groups()) {
        if (!spec.foldName.isEmpty() && findChild<QToolButton*>(spec.foldName)->isChecked()) {
            names.append(spec.foldName);
        }
    }
    return names;
}

void ControlPanel::setOpenGroups(const QStringList& names)
{
    for (const GroupSpec& spec : groups()) {
        if (!spec.foldName.isEmpty()) {
            findChild<QToolButton*>(spec.foldName)->setChecked(names.contains(spec.foldName));
        }
    }
}

} // namespace parallax::app
