#include "app/views/controls/control_panel.h"

#include "app/views/controls/choice_controls.h"
#include "app/views/controls/number_row.h"
#include "app/views/on_show.h"
#include "app/views/widgets.h"
#include "core/workspace/control_groups.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollBar>
#include <QToolButton>

#include <utility>

namespace parallax::app {
namespace {

/// Room that a short window takes back.
QSpacerItem* breathingSpace(int height)
{
    return new QSpacerItem(0, height, QSizePolicy::Minimum, QSizePolicy::Maximum);
}

/// A scroll area would otherwise scroll before it took that room back.
class TightSheet : public QWidget {
public:
    [[nodiscard]] int heightForWidth(int width) const override
    {
        return layout()->totalMinimumHeightForWidth(width);
    }
};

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
        QSpacerItem* space = breathingSpace(6);
        column->addItem(space);
        QWidget* row = spec.choice() != nullptr ? makeChoiceRow(spec, document, feedback)
                                                : new NumberRow(spec, document, feedback);
        column->addWidget(row);
        document.follow(row, [row, space, &spec, &document] {
            const bool isShown = hasControl(spec, document.parameters());
            space->changeSize(0, isShown ? 6 : 0, QSizePolicy::Minimum, QSizePolicy::Maximum);
            row->setHidden(!isShown);
        });
    }
    return rows;
}

QToolButton* makeFold(const ControlGroup& spec, QWidget* rows, QScrollArea* panel)
{
    auto* fold = new QToolButton;
    fold->setObjectName(toQString(spec.foldName));
    fold->setProperty("role", "fold");
    fold->setText(plainText(spec.title));
    fold->setCheckable(true);
    fold->setArrowType(Qt::RightArrow);
    fold->setIconSize({9, 9});
    fold->setMinimumWidth(scaled(120)); // A long title must not widen the panel.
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

QWidget* makeHeading(Group group, Document& document)
{
    QLabel* heading = makeLabel({}, "group");
    document.follow(heading, [heading, group, &document] {
        const std::vector<ControlGroup> all = controlGroups(document.parameters().mode);
        heading->setText(
            plainText(std::ranges::find(all, group, &ControlGroup::group)->title).toHtmlEscaped());
    });
    return heading;
}

} // namespace

ControlPanel::ControlPanel(Document& document, Feedback& feedback, QWidget* heading)
{
    auto* content = new TightSheet;
    content->setProperty("role", "paper");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 0, 4, 2);
    column->setSpacing(0);
    if (heading != nullptr) {
        column->addWidget(heading);
    }
    for (const ControlGroup& spec : controlGroups({})) {
        const auto make = [group = spec.group, &document, &feedback] {
            return makeRows(group, document, feedback);
        };
        const bool startsOpen =
            spec.foldName.empty() && hasControls(spec.group, document.parameters());
        QWidget* rows = startsOpen ? make() : new LazyPane(make);
        QSpacerItem* space = breathingSpace(7);
        column->addItem(space);
        if (spec.foldName.empty()) {
            QWidget* title = makeHeading(spec.group, document);
            column->addWidget(title);
            document.follow(rows, [=, group = spec.group, &document] {
                const bool isShown = hasControls(group, document.parameters());
                space->changeSize(0, isShown ? 7 : 0, QSizePolicy::Minimum, QSizePolicy::Maximum);
                title->setHidden(!isShown);
                rows->setHidden(!isShown);
            });
        } else {
            column->addWidget(m_folds[spec.group] = makeFold(spec, rows, this));
        }
        column->addWidget(rows);
    }
    column->addStretch();

    // The scene about the depth buffer is no use without its controls.
    document.follow(
        this, [fold = m_folds.at(Group::Clipping), &document, wasFighting = false]() mutable {
            const bool isFighting = specOf(document.setup().scene).isAboutDepthBuffer;
            if (!std::exchange(wasFighting, isFighting) && isFighting && !fold->isChecked()) {
                fold->click();
            }
        });

    setProperty("role", "pane");
    setFrameShape(QFrame::NoFrame);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize ControlPanel::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 0};
}

QStringList ControlPanel::openGroups() const
{
    QStringList names;
    for (const ControlGroup& spec : controlGroups({})) {
        if (!spec.foldName.empty() && m_folds.at(spec.group)->isChecked()) {
            names.append(toQString(spec.foldName));
        }
    }
    return names;
}

void ControlPanel::setOpenGroups(const QStringList& names)
{
    for (const ControlGroup& spec : controlGroups({})) {
        if (!spec.foldName.empty()) {
            m_folds.at(spec.group)->setChecked(names.contains(toQString(spec.foldName)));
        }
    }
}

} // namespace parallax::app
