#pragma once

#include "core/figure/catalogue.h"

namespace parallax {

/// A figure at one of its steps.
struct Place {
    const FigureSpec* figure = &figureTable().front();
    int step = 0; ///< From 0.

    bool operator==(const Place&) const = default;
};

/// The derivations that apply in a mode, in the order in which they are learnt.
std::vector<const FigureSpec*> routeFor(Mode mode);

/// The step before (`way` −1) or after (+1) on that route. Empty at its ends.
std::optional<Place> neighbourOf(const Place& place, int way, Mode mode);
/// The same place, or where `mode` chooses its cameras if the place belongs to another mode.
Place followingMode(const Place& place, Mode mode);
/// The step on the solution's route whose result is `quantity`.
std::optional<Place> placeOf(Quantity quantity, const Solution& solution);

} // namespace parallax
