#include "app/views/wrapping_row.h"

#include <algorithm>

namespace parallax::app {

QLayoutItem* WrappingRow::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

int WrappingRow::lineHeight() const
{
    int tallest = 0;
    for (const QLayoutItem* item : m_items) {
        tallest = std::max(tallest, item->sizeHint().height());
    }
    return tallest;
}

QList<QRect> WrappingRow::placesIn(int width) const
{
    constexpr int leading = 3;
    const int height = lineHeight();
    QList<QRect> places;
    QPoint corner;
    for (const QLayoutItem* item : m_items) {
        const int wanted = std::min(item->sizeHint().width(), width);
        if (corner.x() > 0 && corner.x() + wanted > width) {
            corner = {0, corner.y() + height + leading};
        }
        places.append({corner, QSize(wanted, height)});
        corner.rx() += wanted + m_gap;
    }
    return places;
}

int WrappingRow::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : placesIn(width).last().bottom() + 1;
}

void WrappingRow::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = placesIn(area.width());
    for (qsizetype index = 0; index < places.size(); ++index) {
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
    }
}

} // namespace parallax::app
