#include "app/views/stage.h"

#include <utility>

namespace parallax::app {

Stage::Stage(const Document& document) : m_document(document), m_mode(document.parameters().mode)
{
    const FigureSpec& separation = figureNamed("separation");
    m_cursor = followingMode({&separation, stepCountOf(separation) - 1}, m_mode);
    connect(&document, &Document::changed, this, &Stage::followMode);
}

void Stage::show(const Place& place)
{
    m_shown = place;
    if (place.figure->steps != nullptr) {
        m_cursor = place;
    }
    emit changed();
}

bool Stage::canStep(int way) const
{
    return m_shown != m_cursor || neighbourOf(m_cursor, way, m_mode);
}

void Stage::step(int way)
{
    show(m_shown == m_cursor ? neighbourOf(m_cursor, way, m_mode).value_or(m_cursor) : m_cursor);
}

void Stage::followMode()
{
    if (std::exchange(m_mode, m_document.parameters().mode) != m_document.parameters().mode) {
        m_shown = followingMode(m_shown, m_mode);
        m_cursor = followingMode(m_cursor, m_mode);
        emit changed();
    }
}

} // namespace parallax::app
