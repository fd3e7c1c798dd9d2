#include "app/views/status_line.h"

#include "app/paint/rich_text.h"
#include "app/paint/theme.h"
#include "app/views/widgets.h"
#include "core/model/warnings.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace parallax::app {
namespace {

QString inked(Ink ink, const QString& html)
{
    return QString("<div style='color:%1'>%2</div>").arg(colourOf(ink, windowTheme()).name(), html);
}

/// A link that mends what a warning is about, where one click can.
QString remedyFor(Warning warning, const Setup& setup)
{
    switch (warning) {
    case Warning::WindowViolation:
        return setup.hasFloatingWindow
                   ? QString()
                   : Feedback::linkTo("floating-window", StatusLine::tr("Float the window"));
    case Warning::Divergence:
        return Feedback::linkTo("remove-divergence", StatusLine::tr("Remove divergence"));
    case Warning::DepthStretched:
        return Feedback::linkTo("make-round", StatusLine::tr("Make it round"));
    default:
        return {};
    }
}

QStringList warningLines(const Document& document)
{
    QStringList lines;
    for (const Warning warning : document.warnings()) {
        lines.append(
            inked(Ink::Alert, richText(explain(warning, document.solution()), document.wording()) +
                                  remedyFor(warning, document.setup())));
    }
    return lines;
}

} // namespace

StatusLine::StatusLine(Document& document, Feedback& feedback)
    : m_document(document), m_feedback(feedback), m_text(makeLabel({})), m_more(new QToolButton)
{
    setFixedHeight(scaled(52)); // Two lines, each with a subscript.
    m_text->setObjectName("status");
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(m_text, 1);
    row->addWidget(m_more);

    connect(m_text, &QLabel::linkActivated, &feedback, &Feedback::actionRequested,
            Qt::QueuedConnection);
    connect(m_more, &QToolButton::clicked, this, &StatusLine::showAllWarnings);
    connect(&feedback, &Feedback::saidChanged, this, &StatusLine::refresh);
    document.follow(this, [this] {
        m_feedback.say(Feedback::Kind::Refusal, {});
        if (!m_document.isInGesture()) {
            m_feedback.say(Feedback::Kind::Notice, {});
        }
        refresh();
    });
}

void StatusLine::setQuiet(bool isQuiet)
{
    m_isQuiet = isQuiet;
    refresh();
}

QStringList StatusLine::lines() const
{
    using enum Feedback::Kind;
    QStringList lines = warningLines(m_document);
    if (m_isQuiet) {
        lines = {QString()};
    } else if (lines.isEmpty()) {
        lines.append(
            inked(Ink::Screen, richText(allClear(m_document.solution()), m_document.wording())));
    }
    if (!m_feedback.said(Refusal).isEmpty()) {
        lines.prepend(inked(Ink::Alert, "<b>" + m_feedback.said(Refusal) + "</b>"));
    } else if (!m_feedback.said(Notice).isEmpty()) {
        lines.prepend(inked(Ink::Right, "<b>" + m_feedback.said(Notice) + "</b>"));
    } else if (!m_feedback.said(Hint).isEmpty()) {
        lines.insert(1, inked(Ink::Muted, m_feedback.said(Hint)));
    }
    return lines;
}

void StatusLine::refresh()
{
    const auto count = static_cast<int>(m_document.warnings().size());
    m_more->setText(tr("All %1 warnings").arg(count));
    m_more->setVisible(count > 1 && !m_isQuiet);

    const QStringList all = lines();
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
    QLabel* all = makeLabel(warningLines(m_document).join("<hr>"));
    all->setWordWrap(true);
    all->setMargin(10);
    all->setFixedWidth(scaled(520));
    all->setFixedHeight(all->heightForWidth(all->width()));
    all->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(all, &QLabel::linkActivated, &popup, &QMenu::close);
    connect(all, &QLabel::linkActivated, &m_feedback, &Feedback::actionRequested,
            Qt::QueuedConnection);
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
