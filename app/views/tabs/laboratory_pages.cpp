#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/views/controls/choice_controls.h"
#include "app/views/tabs/figure_row.h"
#include "app/views/widgets.h"
#include "core/model/remedies.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace parallax::app {
namespace {

/// Links to figures for the diagram pane, beside some live plots.
QWidget* makeLaboratory(const TabContext& context,
                        const std::vector<std::pair<std::string_view, QString>>& figures,
                        const std::vector<std::string_view>& plots)
{
    auto* links = new QVBoxLayout;
    links->setSpacing(2);
    links->setContentsMargins(6, 0, 6, 0);
    for (const auto& [id, text] : figures) {
        const FigureSpec* figure = &figureNamed(id);
        QToolButton* link =
            makeButton("show-" + toQString(id), text, plainText(figure->title),
                       [figure, &stage = context.stage] { stage.show({figure, 0}); });
        link->setProperty("role", "link");
        links->addWidget(link);
    }
    links->addStretch();
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(links);
    row->addWidget(makeFigureRow(context, plots), 1);
    return body;
}

QWidget* makeRemedyButton(const TabContext& context, const Remedy& remedy)
{
    auto* button = new QToolButton;
    // An action, so that the status line's links reach it too.
    auto* action = new QAction(plainText(remedy.name), button);
    action->setObjectName(toQString(remedy.id));
    action->setToolTip(plainText(remedy.help));
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    Document& document = context.document;
    QObject::connect(action, &QAction::triggered, action, [context, action, &remedy] {
        try {
            context.document.edit(remedy.applied(context.document.solution()), action->text());
        } catch (const BadInput& error) {
            context.feedback.say(
                Feedback::Kind::Refusal,
                QObject::tr("That cannot be done here. %1").arg(error.message()).toHtmlEscaped());
        }
    });
    document.follow(action, [action, &document, &remedy] {
        action->setEnabled(remedy.applied(document.solution()) != document.parameters());
    });
    return button;
}

QWidget* makeEyesButton(Document& document, const char* name, const QString& text, double spacing)
{
    QToolButton* button = makeButton(
        name, text, QObject::tr("Eyes %1 mm apart").arg(1000 * spacing), [&document, spacing] {
            document.change(QObject::tr("Change eye spacing"),
                            [=](Setup& setup) { setup.parameters.ipd = spacing; });
        });
    button->setCheckable(true);
    const auto refresh = [button, &document, spacing] {
        button->setChecked(document.parameters().ipd == spacing);
    };
    QObject::connect(button, &QToolButton::clicked, button, refresh);
    document.follow(button, refresh);
    return button;
}

} // namespace

TabPage makeViewerPage(const TabContext& context)
{
    TabPage page{QObject::tr("Viewer"),
                 makeLaboratory(context,
                                {{"viewer", QObject::tr("The room")},
                                 {"screens", QObject::tr("Other screens")},
                                 {"perceived-depth", QObject::tr("Perceived depth")},
                                 {"roundness", QObject::tr("Roundness")}},
                                {"depth-curve", "comfort"}),
                 {makeEyesButton(context.document, "adult", QObject::tr("Adult"), 0.063),
                  makeEyesButton(context.document, "child", QObject::tr("Child"), 0.045)},
                 &figureNamed("viewer")};
    for (const Remedy& remedy : remedyTable()) {
        page.tools.append(makeRemedyButton(context, remedy));
    }
    return page;
}

TabPage makeDepthBufferPage(const TabContext& context)
{
    Document& document = context.document;
    return {QObject::tr("Depth buffer"),
            makeLaboratory(context,
                           {{"perspective", QObject::tr("The matrix")},
                            {"near-zero", QObject::tr("Why not 0?")},
                            {"depth-buffer", QObject::tr("Bits lost")},
                            {"depth-resolution", QObject::tr("Formats")}},
                           {"depth-buffer", "depth-planes"}),
            {makeChoiceRow(*findParameter("depth_format"), document),
             makeChoiceRow(*findParameter("depth_reversed"), document),
             makeButton("show-fighting", QObject::tr("Z-fighting"),
                        QObject::tr("Draw two close surfaces with this depth buffer"),
                        [&feedback = context.feedback] {
                            emit feedback.actionRequested("scene-z-fighting");
                        })},
            &figureNamed("depth-resolution")};
}

} // namespace parallax::app
