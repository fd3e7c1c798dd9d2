#include "core/derivation/route.h"

#include <algorithm>

namespace parallax {

std::vector<const FigureSpec*> routeFor(Mode mode)
{
    std::vector<const FigureSpec*> route;
    for (const FigureSpec& spec : figureTable()) {
        if (spec.steps != nullptr && spec.mode.value_or(mode) == mode) {
            route.push_back(&spec);
        }
    }
    return route;
}

std::optional<Place> neighbourOf(const Place& place, int way, Mode mode)
{
    const int step = place.step + way;
    if (step >= 0 && step < stepCountOf(*place.figure)) {
        return Place{place.figure, step};
    }
    const std::vector<const FigureSpec*> route = routeFor(mode);
    const auto here = std::ranges::find(route, place.figure);
    if (here == route.end() || here == (way < 0 ? route.begin() : route.end() - 1)) {
        return std::nullopt;
    }
    const FigureSpec* next = *(here + way);
    return Place{next, way < 0 ? stepCountOf(*next) - 1 : 0};
}

Place followingMode(const Place& place, Mode mode)
{
    if (place.figure->mode.value_or(mode) == mode) {
        return place;
    }
    const FigureSpec* figure = &*std::ranges::find(figureTable(), mode, &FigureSpec::mode);
    return {figure, stepCountOf(*figure) - 1};
}

std::optional<Place> placeOf(Quantity quantity, const Solution& solution)
{
    const auto givesIt = [&](const Equation& equation) {
        return equation.role == Equation::Role::Result && equation.left.quantity == quantity;
    };
    for (const FigureSpec* figure : routeFor(solution.parameters.mode)) {
        int index = 0;
        for (const Step& step : stepsOf(*figure, solution, {})) {
            if (std::ranges::any_of(step.equations, givesIt)) {
                return Place{figure, index};
            }
            ++index;
        }
    }
    return std::nullopt;
}

} // namespace parallax
