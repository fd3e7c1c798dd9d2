#include "app/views/controls/choice_controls.h"

#include "app/document/language.h"
#include "app/paint/rich_text.h"
#include "app/render/gl_support.h"
#include "app/views/widgets.h"
#include "core/model/editing.h"
#include "core/model/presets.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QToolButton>
#include <QWheelEvent>

namespace parallax::app {
namespace {

/// Scrolling the panel must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QWidget* makeModeButtons(Document& document)
{
    const ParameterSpec& spec = *findParameter("mode");
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 1, 4, 1);
    layout->setSpacing(2);
    auto* buttons = new QButtonGroup(row);
    int id = 0;
    for (const Choice& choice : spec.choice()->choices) {
        auto* button = new QToolButton;
        button->setObjectName("mode-" + toQString(choice.id));
        button->setProperty("role", "segment");
        button->setText(plainText(choice.label));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addButton(button, id++);
        layout->addWidget(button);
    }
    QObject::connect(buttons, &QButtonGroup::idClicked, row, [&document](int mode) {
        document.edit(switchedTo(static_cast<Mode>(mode), document.solution()),
                      QObject::tr("Change mode"));
    });
    document.follow(row, [row, buttons, &spec, &document] {
        buttons->button(static_cast<int>(document.parameters().mode))->setChecked(true);
        row->setToolTip(richText(spec.help, document.wording()));
    });
    return row;
}

QWidget* makeChoiceRow(const ParameterSpec& spec, Document& document)
{
    auto* list = new SteadyComboBox;
    list->setObjectName(toQString(spec.key));
    list->setAccessibleName(plainText(spec.label));
    list->setFocusPolicy(Qt::StrongFocus);
    for (const Choice& choice : spec.choice()->choices) {
        list->addItem(plainText(choice.label));
    }
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 2, 4, 3);
    layout->addWidget(makeLabel(richText(spec.label, document.wording())), 1);
    layout->addWidget(list);

    QObject::connect(list, &QComboBox::activated, row, [&spec, &document](int index) {
        Parameters parameters = document.parameters();
        spec.choice()->set(parameters, static_cast<std::size_t>(index));
        document.edit(parameters, QObject::tr("Change %1").arg(plainText(spec.label)));
    });
    document.follow(row, [row, list, &spec, &document] {
        list->setCurrentIndex(static_cast<int>(spec.choice()->get(document.parameters())));
        row->setToolTip(richText(spec.help, document.wording()));
        if (const auto reason =
                spec.key == "depth_reversed" ? whyNoReversedDepth() : std::nullopt) {
            // A file may have switched it on; it can always be switched off.
            list->setEnabled(document.parameters().depthReversed);
            row->setToolTip(*reason);
        }
    });
    return row;
}

QWidget* makePresetList(Document& document)
{
    auto* list = new QComboBox;
    list->setObjectName("presets");
    list->setAccessibleName(QObject::tr("Preset"));
    list->setToolTip(QObject::tr("A display, its usual seat and a budget that suits them"));
    list->setPlaceholderText(QObject::tr("Custom display"));
    for (const Preset& preset : presetTable()) {
        list->addItem(plainText(preset.name));
    }
    QObject::connect(list, &QComboBox::activated, list, [&document](int index) {
        Setup setup = document.setup();
        setup.parameters =
            presetTable()[static_cast<std::size_t>(index)].appliedTo(setup.parameters);
        document.edit(refitted(setup), QObject::tr("Choose preset"));
    });
    document.follow(list, [list, &document] {
        const auto presets = presetTable();
        const auto current = std::ranges::find_if(presets, [&](const Preset& preset) {
            return preset.appliedTo(document.parameters()) == document.parameters();
        });
        list->setCurrentIndex(
            current == presets.end() ? -1 : static_cast<int>(current - presets.begin()));
    });
    return list;
}

QAction* makeSwitch(QObject* parent, const QString& name, const QString& text, Document& document,
                    bool& (*flagIn)(Setup&))
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, action, [action, flagIn, &document](bool isOn) {
        document.change(action->iconText(), [&](Setup& setup) { flagIn(setup) = isOn; });
    });
    document.follow(action, [action, flagIn, &document] {
        Setup setup = document.setup();
        action->setChecked(flagIn(setup));
    });
    return action;
}

} // namespace parallax::app
