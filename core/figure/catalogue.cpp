#include "core/figure/catalogue.h"

#include "core/figure/overview.h"

#include <cmath>

namespace parallax {

glm::dvec2 slideCanvas(glm::ivec2 pixels)
{
    const glm::dvec2 shape(pixels);
    return shape * std::sqrt(1280.0 * 720.0 / (shape.x * shape.y));
}

std::span<const FigureSpec> figureTable()
{
    static const std::vector<FigureSpec> table{
        {"frustum", phrase("The two cameras from above"), drawOverview},
    };
    return table;
}

Figure buildFigure(const FigureSpec& spec, const FigureRequest& request, const Typesetter& type)
{
    Sketch sketch(request.size, type, request.textSize);
    if (request.staging == Staging::Slide) {
        const double margin = 2 * request.textSize;
        const TextBox title = type.paragraph(spec.title, 1.5 * request.textSize,
                                             request.size.x - (2 * margin), 0, Font::Bold);
        const Rect bounds = sketch.fixedLabel(title, Ink::Text, {{margin, margin / 2}, {0, 0}});
        sketch.setFrame({margin, bounds.bottom + (margin / 8), request.size.x - margin,
                         request.size.y - (margin / 3)});
    }
    spec.draw(sketch, request);
    return std::move(sketch).finish();
}

} // namespace parallax
