#include "app/views/feedback.h"

#include <utility>

namespace parallax::app {

void Feedback::light(Link link)
{
    if (std::exchange(m_lit, link) != link) {
        emit litChanged();
    }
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
