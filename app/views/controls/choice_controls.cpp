#include "app/views/controls/choice_controls.h"

#include "app/language/language.h"
#include "app/paint/rich_text.h"
#include "app/render/gl_support.h"
#include "app/views/choice_list.h"
#include "app/views/on_show.h"
#include "app/views/widgets.h"
#include "core/workspace/edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>
#include <QWheelEvent>

namespace parallax::app {
namespace {

/// Scrolling the panel must not change the choices that pass under the pointer.
class SteadyList : public ChoiceList<const Choice*> {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QWidget* makeChoiceButtons(const ParameterSpec& spec, Document& document, Feedback& feedback)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 1, 4, 1);
    layout->setSpacing(2);
    auto* buttons = new QButtonGroup(row);
    const auto refresh = [buttons, &spec, &document] {
        const Choice& chosen = spec.choice()->get(document.parameters());
        buttons->button(static_cast<int>(&chosen - spec.choice()->choices.data()))
            ->setChecked(true);
    };

    for (const Choice& choice : spec.choice()->choices) {
        auto* button = new QToolButton;
        button->setObjectName(toQString(spec.key) + "-" + toQString(choice.id));
        button->setProperty("role", "segment");
        button->setText(plainText(choice.label));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        // Qt asks for more room round the words than a narrow panel can spare.
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 6);
        buttons->addButton(button, static_cast<int>(buttons->buttons().size()));
        QObject::connect(button, &QToolButton::clicked, row, [&, refresh] {
            feedback.attempt([&] { choose(document, spec, choice); });
            refresh();
        });
        layout->addWidget(button);
    }
    document.follow(row, refresh);
    followOnShow(document, row, [row, &spec, &document] {
        row->setToolTip(richText(spec.help, document.wording()));
    });
    return row;
}

} // namespace

QWidget* makeChoiceRow(const ParameterSpec& spec, Document& document, Feedback& feedback)
{
    if (&spec == &parameterOf(&Parameters::mode)) {
        return makeChoiceButtons(spec, document, feedback);
    }
    auto* list = new SteadyList;
    list->setObjectName(toQString(spec.key));
    list->setAccessibleName(plainText(spec.label));
    list->setFocusPolicy(Qt::StrongFocus);
    list->setMinimumWidth(scaled(100));
    for (const Choice& choice : spec.choice()->choices) {
        list->add(&choice, plainText(choice.label));
    }
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 2, 4, 3);
    layout->addWidget(makeParagraph(richText(spec.label, document.wording())), 1);
    layout->addWidget(list);

    const auto refresh = [row, list, &spec, &document] {
        list->select(&spec.choice()->get(document.parameters()));
        row->setToolTip(richText(spec.help, document.wording()));
        if (const auto reason = &spec == &parameterOf(&Parameters::depthReversed)
                                    ? whyNoReversedDepth()
                                    : std::nullopt) {
            // A file may have switched it on; it can always be switched off.
            list->setEnabled(document.parameters().depthReversed);
            row->setToolTip(*reason);
        }
    };
    list->onChosen([&, refresh](const Choice* choice) {
        feedback.attempt([&] { choose(document, spec, *choice); });
        refresh();
    });
    followOnShow(document, row, refresh);
    return row;
}

QWidget* makePresetList(Document& document, Feedback& feedback)
{
    auto* list = new ChoiceList<const Preset*>("presets");
    list->setAccessibleName(QObject::tr("Preset"));
    list->setToolTip(QObject::tr("A display, its usual seat and a budget that suits them"));
    list->setPlaceholderText(QObject::tr("Custom display"));
    for (const Preset& preset : presetTable()) {
        list->add(&preset, plainText(preset.name));
    }
    const auto refresh = [list, &document] { list->select(presetInUse(document)); };
    list->onChosen([&, refresh](const Preset* preset) {
        feedback.attempt([&] { choosePreset(document, *preset); });
        refresh();
    });
    document.follow(list, refresh);
    return list;
}

QAction* makeSwitch(QObject* parent, const QString& name, const QString& text, Document& document,
                    bool& (*flagIn)(Setup&))
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, action, [action, flagIn, &document](bool isOn) {
        document.change(asMessage(action->iconText()), [&](Setup& setup) { flagIn(setup) = isOn; });
    });
    document.follow(action, [action, flagIn, &document] {
        Setup setup = document.setup();
        action->setChecked(flagIn(setup));
    });
    return action;
}

} // namespace parallax::app
