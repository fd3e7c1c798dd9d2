#pragma once

#include "core/figure/figure.h"
#include "core/figure/figure_request.h"
#include "core/figure/sketch.h"

#include <span>
#include <string_view>

namespace parallax {

struct FigureSpec {
    std::string_view id;
    Message title;
    /// Draws inside the sketch's frame.
    void (*draw)(Sketch& sketch, const FigureRequest& request);
};

/// The overview comes first.
std::span<const FigureSpec> figureTable();

Figure buildFigure(const FigureSpec& spec, const FigureRequest& request, const Typesetter& type);

} // namespace parallax
