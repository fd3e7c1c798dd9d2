#include "app/study/study_page_view.h"

#include "app/paint/rich_text.h"
#include "app/study/check_dialog.h"
#include "app/study/experiment_dialog.h"
#include "app/study/formula_dialog.h"
#include "app/study/glossary_dialog.h"
#include "app/study/lesson_outline.h"
#include "app/views/controls/choice_controls.h"
#include "app/views/controls/number_row.h"
#include "app/views/option_button.h"
#include "app/views/screen_parts.h"
#include "app/views/widgets.h"
#include "core/input/parameter_input.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace parallax::app {

namespace {

/// Returns the word by which `resources/style.qss` knows a tone.
const char* styleOf(ui::Tone tone)
{
    switch (tone) {
    case ui::Tone::Asking:
        return "asking";
    case ui::Tone::Muted:
        return "muted";
    case ui::Tone::Hint:
        return "hint";
    case ui::Tone::Right:
        return "right";
    case ui::Tone::Wrong:
        return "wrong";
    case ui::Tone::Plain:
        break;
    }
    return "";
}

QString escaped(const std::string& text)
{
    return toQString(text).toHtmlEscaped();
}

/// Only the desktop edits slides, so only its contents page has this button.
QWidget* makeCopyButton(QtWorkspace& workspace, Feedback& feedback)
{
    QToolButton* button =
        makeButton("copy-lesson", QObject::tr("Copy a Lesson"),
                   QObject::tr("Add a lesson's steps to your own slides, to edit them"), [] {});
    auto* menu = new QMenu(button);
    for (const Lesson& lesson : workspace.study().course()) {
        const auto copy = [id = lesson.id, &workspace] {
            const Lecture steps =
                lectureOf({&workspace.study().lessonWithId(id), 1}, workspace.setup().notation);
            workspace.changeSlides(asMessage(QObject::tr("Copy lesson")), [&](Lecture& slides) {
                slides.insert(slides.end(), steps.begin(), steps.end());
            });
        };
        menu->addAction(toQString(lesson.title), menu,
                        [copy, &feedback] { feedback.attempt(copy); })
            ->setObjectName("copy-" + toQString(lesson.id));
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

StudyPageView::StudyPageView(QtWorkspace& workspace, Feedback& feedback)
    : m_workspace(workspace), m_feedback(feedback),
      m_page(ui::studyPageOf(workspace.study()).value())
{
    const bool isContents = m_page.kind == ui::StudyPage::Kind::Contents;
    auto* body = new QWidget;
    body->setProperty("role", "paper");
    body->setObjectName(isContents ? "course-contents" : "study-page");
    fillBody(*new QVBoxLayout(body));
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(body);

    for (const ui::Button& button : m_page.footer) {
        m_footer.append(makeCommandButton(button));
    }
    if (isContents) {
        m_footer.append(makeCopyButton(workspace, feedback));
    }
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(14, 0, 14, 0);
    for (QWidget* button : m_footer) {
        buttons->addWidget(button);
    }
    buttons->insertStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(scroller, 1);
    column->addLayout(buttons);
    workspace.follow(this, Change::Setup | Change::Slides | Change::StudyProgress,
                     [this] { refresh(); });
}

void StudyPageView::refresh()
{
    // The blocks are assigned one by one, so that they and their options stay at their addresses.
    const ui::StudyPage page = ui::studyPageOf(m_workspace.study()).value();
    for (std::size_t index = 0; index < page.blocks.size(); ++index) {
        m_page.blocks.at(index) = page.blocks[index];
    }
    if (page.footer.size() == m_page.footer.size()) {
        std::ranges::copy(page.footer, m_page.footer.begin());
    }
    for (const auto& update : m_updates) {
        update();
    }
}

void StudyPageView::fillBody(QBoxLayout& column)
{
    column.setContentsMargins(14, 10, 14, 4);
    column.setSpacing(scaled(7));
    if (!m_page.place.empty()) {
        column.addWidget(makeParagraph(escaped(m_page.place), "muted"));
    }
    QLabel* title = makeParagraph(escaped(m_page.title), "title");
    title->setObjectName("study-title");
    if (QAccessible::isActive()) {
        title->setFocusPolicy(Qt::TabFocus);
    }
    column.addWidget(title);

    QBoxLayout* main = &column;
    QBoxLayout* side = &column;
    if (m_page.kind == ui::StudyPage::Kind::Contents) {
        auto* row = new QHBoxLayout;
        column.addLayout(row, 1);
        row->setSpacing(scaled(18));
        row->addLayout(main = new QVBoxLayout, 7);
        row->addLayout(side = new QVBoxLayout, 2);
        main->setSpacing(scaled(6));
        side->setSpacing(3);
        side->addLayout(makeLookUps());
    }
    for (const ui::Block& block : m_page.blocks) {
        const auto* list = std::get_if<ui::OptionList>(&block);
        QBoxLayout* place =
            list != nullptr && list->placement == ui::OptionList::Placement::Side ? side : main;
        std::visit([&](const auto& content) { add(content, *place); }, block);
    }
    if (m_page.outline.empty()) {
        side->addStretch();
    } else {
        column.addWidget(makeLessonOutline(m_page, m_workspace.study()), 1);
    }
    if (side == &column) {
        column.addLayout(makeLookUps());
    }
}

void StudyPageView::add(const ui::Paragraph& paragraph, QBoxLayout& column)
{
    QLabel* label = makeParagraph({});
    label->setObjectName(toQString(paragraph.name));
    if (QAccessible::isActive()) { // A screen reader's user reaches the text with Tab.
        label->setFocusPolicy(Qt::TabFocus);
    }
    column.addWidget(label);
    m_updates.emplace_back([label, &paragraph] {
        QStringList lines;
        for (const auto& [text, lead] : paragraph.lines) {
            lines.append((lead.empty() ? QString() : "<b>" + escaped(lead) + "</b> ") +
                         richText(text));
        }
        label->setText(lines.join("<br>"));
        setStyleState(label, "role", styleOf(paragraph.tone));
        label->setHidden(lines.isEmpty());
    });
}

QWidget* StudyPageView::makeOption(const ui::Option& option, bool isCard)
{
    auto* button =
        new OptionButton(toQString(option.name), {}, [this, &option] { run(option.command); });
    if (isCard) {
        button->layout()->setContentsMargins(10, 7, 10, 7);
        for (QLabel* label : button->findChildren<QLabel*>()) {
            label->setAlignment(Qt::AlignTop);
        }
    }
    m_updates.emplace_back([button, &option] {
        const QString badge = toQString(option.badge);
        const QString text =
            (badge.isEmpty() ? badge : badge + (badge[0].isDigit() ? ". " : ") ")) +
            richText(option.text);
        button->setContent(option.detail.empty()
                               ? text
                               : QString("<b>%1</b><br><span style='color:%2'>%3</span>")
                                     .arg(text, colourOf(Ink::Muted, windowTheme()).name(),
                                          richText(option.detail)),
                           toQString(option.remark));
        setStyleState(button, "verdict", styleOf(option.tone));
        button->setHidden(!option.isShown);
    });
    return button;
}

void StudyPageView::add(const ui::OptionList& list, QBoxLayout& column)
{
    const bool isGrid = list.placement == ui::OptionList::Placement::Grid;
    const int columns = isGrid ? (hasLargeText() ? 2 : 3) : 1;
    if (!list.heading.empty()) {
        column.addWidget(makeParagraph(escaped(list.heading), "group"));
    }
    auto* grid = new QGridLayout;
    if (!isGrid && !list.heading.empty()) {
        grid->setSpacing(3); // Only long lists have headings.
    }
    for (const ui::Option& option : list.options) {
        const int count = grid->count();
        grid->addWidget(makeOption(option, isGrid), count / columns, count % columns);
        grid->setColumnStretch(count % columns, 1);
    }
    column.addLayout(grid, isGrid ? grid->rowCount() : 0);
}

void StudyPageView::add(const ui::AnswerField& answer, QBoxLayout& column)
{
    Study& study = m_workspace.study();
    const std::size_t part = answer.part;
    auto* field = new QLineEdit(toQString(answer.typed));
    field->setObjectName(QString("answer-%1").arg(part + 1));
    field->setAccessibleName(toQString(answer.label));
    field->setPlaceholderText(toQString(answer.unit));
    field->setAcceptDrops(false);
    const auto check = [&study, part, field] {
        study.typeAnswer(part, field->text().toStdString());
    };
    connect(field, &QLineEdit::returnPressed, field, check);
    connect(field, &QLineEdit::textEdited, field,
            [&study, part](const QString& typed) { study.keepTyping(part, typed.toStdString()); });
    QToolButton* button = makeButton(QString("check-%1").arg(part + 1), toQString(answer.check),
                                     QObject::tr("Check this answer"), check);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    column.addLayout(row);
    m_updates.emplace_back([field, button, &answer] {
        field->setReadOnly(answer.isClosed);
        field->setHidden(!answer.isShown);
        button->setHidden(answer.isClosed);
    });
}

void StudyPageView::add(const ui::ControlList& list, QBoxLayout& column)
{
    for (const ui::Control& control : list.controls) {
        const ParameterSpec& spec = parameterNamed(control.key);
        QWidget* row = control.choices.empty() ? new NumberRow(spec, m_workspace, m_feedback)
                                               : makeChoiceRow(spec, m_workspace, m_feedback);
        column.addWidget(row);
        m_updates.emplace_back([row, &list] { row->setHidden(!list.isShown); });
    }
}

void StudyPageView::add(const ui::ButtonRow& row, QBoxLayout& column)
{
    auto* layout = new QHBoxLayout;
    layout->addStretch();
    for (const ui::Button& button : row.buttons) {
        layout->addWidget(makeCommandButton(button));
    }
    column.addLayout(layout);
}

QToolButton* StudyPageView::makeCommandButton(const ui::Button& button)
{
    QToolButton* widget =
        makeButton(toQString(button.name), toQString(button.label), toQString(button.help),
                   [this, &button] { run(button.command); });
    widget->setEnabled(button.isEnabled);
    widget->setProperty("role", button.isMain ? "main" : "");
    m_updates.emplace_back([widget, &button] {
        widget->setText(toQString(button.label));
        widget->setHidden(!button.isShown);
    });
    return widget;
}

QLayout* StudyPageView::makeLookUps()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(scaled(14));
    for (const ui::Button& button : m_page.lookUps) {
        QToolButton* link = makeCommandButton(button);
        link->setProperty("role", "link");
        row->addWidget(link);
    }
    row->addStretch();
    return row;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): running the command rewrites the page.
void StudyPageView::run(ui::Command command)
{
    if (command.id == ui::CommandId::ShowFormulas) {
        showFormulaSheet(m_workspace, m_feedback, window());
    } else if (command.id == ui::CommandId::OpenExperiment) {
        // The experiment may close the course, and with it this page.
        QMetaObject::invokeMethod(
            window(),
            [&workspace = m_workspace, id = command.subject, parent = window()] {
                showExperiment(workspace, id, parent);
            },
            Qt::QueuedConnection);
    } else if (command.id == ui::CommandId::OpenCheck) {
        showRendererCheck(m_workspace, m_feedback, window());
    } else if (command.id == ui::CommandId::ShowGlossary) {
        showGlossary(m_workspace.wording(), window());
    } else {
        perform(command, m_workspace, m_feedback);
    }
}

} // namespace parallax::app
