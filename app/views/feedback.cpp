#include "app/views/feedback.h"

#include "app/paint/rich_text.h"
#include "core/model/glossary.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace parallax::app {

void Feedback::light(Link link)
{
    if (std::exchange(m_lit, link) != link) {
        emit litChanged();
    }
}

void Feedback::pointAt(Link link, const Wording& wording, const QString& hint)
{
    light(link);
    say(Kind::Hint,
        link ? richText(pattern("%1: %2. ").with(*link).with(meaningOf(*link)), wording) + hint
             : hint);
}

void Feedback::copy(const QString& text, const QString& notice)
{
    QGuiApplication::clipboard()->setText(text);
    say(Kind::Notice, notice);
}

QString Feedback::linkTo(const QString& action, const QString& text)
{
    return QString(" <a href='%1'>%2</a>").arg(action, text.toHtmlEscaped());
}

void Feedback::say(Kind kind, const QString& html)
{
    if (std::exchange(m_said.at(static_cast<std::size_t>(kind)), html) != html) {
        emit saidChanged();
    }
}

const QString& Feedback::said(Kind kind) const
{
    return m_said.at(static_cast<std::size_t>(kind));
}

} // namespace parallax::app
