#include "core/model/parallax_units.h"

#include "core/model/budget.h"

namespace parallax {

std::span<const ParallaxUnitSpec> parallaxUnitTable()
{
    static const std::vector<ParallaxUnitSpec> table{
        {"mm", ParallaxUnit::Millimetres, phrase("millimetres")},
        {"px", ParallaxUnit::Pixels, phrase("pixels")},
        {"percent", ParallaxUnit::Percent, phrase("% of the width")},
        {"degrees", ParallaxUnit::Degrees, phrase("degrees")},
    };
    return table;
}

Amount parallaxIn(ParallaxUnit unit, double metres, const Parameters& parameters)
{
    const double shown = screenParallax(metres).value;
    const double share = shown / parameters.screenWidth;
    switch (unit) {
    case ParallaxUnit::Pixels:
        return {share * parameters.pixelsX, units::pixel, 3, true};
    case ParallaxUnit::Percent:
        return {share, units::percent, 3, true};
    case ParallaxUnit::Degrees:
        return {angleOfParallax(shown, parameters.screenDistance), units::degree, 3, true};
    case ParallaxUnit::Millimetres:
        break;
    }
    return {shown, units::millimetre, 3, true};
}

} // namespace parallax
