#include "app/views/status_line.h"

#include "app/paint/colours.h"
#include "app/paint/rich_text.h"
#include "app/views/widgets.h"
#include "core/model/warnings.h"
#include "core/scene/photo_scene.h"
#include "core/workspace/edits.h"
#include "core/workspace/photo_edits.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace parallax::app {
namespace {

/// It has room for a subscript, for which Qt would otherwise add far more.
constexpr int statusLinePitch = 19;

/// The course's contents show no setup to speak of.
bool keepsQuiet(const Study& study)
{
    return study.hidesStatus() || (study.isOpen() && !study.isUnderWay());
}

/// A link's address is the index of its line.
QStringList htmlOf(const std::vector<StatusLine::Line>& lines)
{
    QStringList html;
    for (const auto& [remark, ink, isBold] : lines) {
        const QString text =
            remark.html + (remark.offer ? QString(" <a href='%1'>%2</a>")
                                              .arg(QString::number(html.size()),
                                                   remark.offer->text.toHtmlEscaped())
                                        : QString());
        html.append(text.isEmpty() ? text
                                   : QString("<div style='color:%1; line-height:%2px; "
                                             "-qt-line-height-type:fixed'>%3</div>")
                                         .arg(colourOf(ink, windowTheme()).name(),
                                              QString::number(scaled(statusLinePitch)),
                                              isBold ? "<b>" + text + "</b>" : text));
    }
    return html;
}

/// Later, because an offer changes the text of the label that is handling the click.
void takeOffer(QObject* context, const std::vector<StatusLine::Line>& lines, const QString& address)
{
    QMetaObject::invokeMethod(context, lines.at(address.toUInt()).remark.offer.value().take,
                              Qt::QueuedConnection);
}

} // namespace

StatusLine::StatusLine(Document& document, Feedback& feedback)
    : m_document(document), m_feedback(feedback), m_text(makeLabel({})), m_more(new QToolButton)
{
    setFixedHeight(scaled(2 * statusLinePitch) + 4);
    setObjectName("status-line");
    setAttribute(Qt::WA_StyledBackground);
    m_text->setObjectName("status");
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 6, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_more);

    connect(m_text, &QLabel::linkActivated, this,
            [this](const QString& address) { takeOffer(this, m_lines, address); });
    connect(m_more, &QToolButton::clicked, this, &StatusLine::showAllWarnings);
    connect(&feedback, &Feedback::saidChanged, this, &StatusLine::refresh);
    connect(&document, &Document::studyMoved, this, &StatusLine::refresh);
    document.follow(this, [this] {
        m_feedback.say(Feedback::Kind::Refusal, {});
        if (!m_document.isInGesture()) {
            m_feedback.say(Feedback::Kind::Notice, {});
        }
        refresh();
    });
}

std::vector<StatusLine::Line> StatusLine::warningLines() const
{
    std::vector<Line> lines;
    for (const Warning warning : m_document.warnings()) {
        Feedback::Remark remark{
            richText(explain(warning, m_document.solution()), m_document.wording()), std::nullopt};
        if (const std::optional<Fix> fix = fixFor(warning, m_document.setup())) {
            remark.offer = {plainText(fix->label),
                            [this, fix] { m_feedback.attempt([&] { fix->apply(m_document); }); }};
        }
        lines.push_back({remark, Ink::Alert});
    }
    return lines;
}

std::vector<StatusLine::Line> StatusLine::lines() const
{
    using enum Feedback::Kind;
    std::vector<Line> lines =
        keepsQuiet(m_document.study()) ? std::vector<Line>(1) : warningLines();
    if (lines.empty() && specOf(m_document.setup().scene).isPhoto) {
        const auto [text, isComfortable, shift] =
            verdictOn(m_document.setup(), m_document.solution());
        const auto apply = [&document = m_document, wanted = shift.value_or(0)] {
            shiftPhoto(document, wanted);
        };
        lines.push_back(
            {{richText(text, m_document.wording()),
              shift ? std::optional(Feedback::Offer{tr("Shift it"), apply}) : std::nullopt},
             isComfortable ? Ink::Screen : Ink::Alert});
    }
    if (lines.empty()) {
        lines.push_back({{richText(m_document.display().allClearOn(m_document.solution()),
                                   m_document.wording()),
                          std::nullopt},
                         Ink::Screen});
    }
    if (!m_feedback.said(Refusal).html.isEmpty()) {
        lines.insert(lines.begin(), {m_feedback.said(Refusal), Ink::Alert, true});
    } else if (!m_feedback.said(Notice).html.isEmpty()) {
        lines.insert(lines.begin(), {m_feedback.said(Notice), Ink::Right, true});
    } else if (!m_feedback.said(Hint).html.isEmpty()) {
        lines.insert(lines.begin() + 1, {m_feedback.said(Hint), Ink::Muted});
    }
    return lines;
}

void StatusLine::refresh()
{
    const auto count = static_cast<int>(m_document.warnings().size());
    m_more->setText(tr("All %1 warnings").arg(count));
    m_more->setVisible(count > 1 && !keepsQuiet(m_document.study()));

    m_lines = lines();
    const QStringList all = htmlOf(m_lines);
    m_text->setText(all.mid(0, 2).join(QString()));
    if (m_text->heightForWidth(m_text->width()) > height()) {
        m_text->setText(all.front());
    }
    // Tab stops here only where there is a link to follow.
    m_text->setTextInteractionFlags(m_text->text().contains("<a ")
                                        ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                        : Qt::NoTextInteraction);
}

void StatusLine::showAllWarnings()
{
    QMenu popup(this);
    const std::vector<Line> warnings = warningLines();
    QLabel* all = makeLabel(htmlOf(warnings).join("<hr>"));
    all->setWordWrap(true);
    all->setMargin(10);
    all->setFixedWidth(scaled(520));
    all->setFixedHeight(all->heightForWidth(all->width()));
    all->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(all, &QLabel::linkActivated, &popup, &QMenu::close);
    connect(all, &QLabel::linkActivated, this,
            [&](const QString& address) { takeOffer(this, warnings, address); });
    QWidgetAction content(&popup);
    content.setDefaultWidget(all);
    popup.addAction(&content);
    popup.exec(m_more->mapToGlobal(QPoint(m_more->width() - all->width(), -all->height() - 8)));
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

} // namespace parallax::app
