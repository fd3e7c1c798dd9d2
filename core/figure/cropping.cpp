#include "core/figure/cropping.h"

namespace parallax {
namespace {

/// Visits every point that places a part, with how far the part reaches before and after it.
template <typename Visit> void forEachPlace(Figure& figure, Visit visit)
{
    const Rect point;
    for (Area& area : figure.areas) {
        for (Point& corner : area.outline) {
            visit(corner, point);
        }
    }
    for (Curve& curve : figure.curves) {
        for (Point& corner : curve.points) {
            visit(corner, point);
        }
    }
    for (Line& line : figure.lines) {
        visit(line.segment.from, point);
        visit(line.segment.to, point);
    }
    for (Marker& marker : figure.markers) {
        visit(marker.centre, point.grown(marker.radius));
    }
    for (Label& label : figure.labels) {
        visit(label.origin, Rect{0, -label.box.ascent, label.box.width, label.box.descent});
    }
}

} // namespace

void cropTogether(std::vector<Figure>& figures, double margin)
{
    std::optional<Rect> drawn;
    for (Figure& figure : figures) {
        forEachPlace(figure, [&](Point place, const Rect& reach) {
            const Point first = place + Point(reach.left, reach.top);
            drawn = drawn.value_or(Rect::around(first, 0))
                        .holding(first)
                        .holding(place + Point(reach.right, reach.bottom));
        });
    }
    if (!drawn) {
        return;
    }
    const Rect kept = drawn->grown(margin);
    for (Figure& figure : figures) {
        forEachPlace(figure, [&](Point& place, const Rect& /*reach*/) {
            place -= Point(kept.left, kept.top);
        });
        figure.size = {kept.width(), kept.height()};
    }
}

} // namespace parallax
