#pragma once

#include "core/derivation/step.h"
#include "core/derivation/symbols.h"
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
    /// Null unless it is a derivation. The number of steps never varies.
    std::vector<Step> (*steps)(const Symbols& symbols) = nullptr;
    /// A derivation of one mode is solved in that mode, whichever the setup has.
    std::optional<Mode> mode = std::nullopt;
    /// The same for its rig, which is then built without mistakes. Empty takes the cameras as they
    /// are.
    std::optional<Rig> rig = Rig::OffAxis;
};

/// The overview comes first.
std::span<const FigureSpec> figureTable();
/// The id must be in the table.
const FigureSpec& figureNamed(std::string_view id);

/// What a figure shows of `solution`. Only derivations depart from it.
Solution solutionFor(const FigureSpec& spec, const Solution& solution);
/// Says how that differs from `solution`, if it does.
std::optional<Message> departureOf(const FigureSpec& spec, const Solution& solution);

/// Empty unless it is a derivation.
std::vector<Step> stepsOf(const FigureSpec& spec, const Solution& solution,
                          const Notation& notation);
/// 1 for a figure that is no derivation.
int stepCountOf(const FigureSpec& spec);

Figure buildFigure(const FigureSpec& spec, const FigureRequest& request, const Typesetter& type);

} // namespace parallax
