#include "core/check/printed_cameras.h"

#include "core/words/amount.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// Returns the signs of a projection's scales. One with a rotation in it has none that can be read.
glm::dvec2 signsOf(const glm::dmat4& projection)
{
    const bool isPlain = std::abs(projection[2][3]) > 0.9 &&
                         std::abs(projection[1][0]) < 0.1 * std::abs(projection[0][0]);
    return isPlain
               ? glm::dvec2(std::copysign(1, projection[0][0]), std::copysign(1, projection[1][1]))
               : glm::dvec2(1);
}

/// The camera's axes are left-handed if the scene's are.
Pinhole decomposed(const glm::dmat4& projection, const glm::dmat4& view)
{
    const glm::dmat4 product = projection * view;
    const glm::dmat3 rows(glm::row(product, 0), glm::row(product, 1), glm::row(product, 3));
    const double scale = glm::length(rows[2]);
    const glm::dvec3 ahead = rows[2] / scale;
    // Both scales are negative after a negative tangent. If one alone is, y points down.
    const glm::dvec2 signs = signsOf(projection);
    const glm::dvec3 across = rows[0] / scale;
    const glm::dvec3 upwards = rows[1] / scale * signs.x * signs.y;
    const glm::dvec2 offsets(glm::dot(across, ahead), glm::dot(upwards, ahead));
    const glm::dvec3 up = signs.x * glm::normalize(upwards - (offsets.y * ahead));
    const glm::dvec3 right =
        signs.x * glm::normalize(across - (offsets.x * ahead) - (glm::dot(across, up) * up));
    const glm::dvec2 scales(glm::dot(across, right), glm::dot(upwards, up));
    return {-(glm::dvec3(product[3].x, product[3].y, product[3].w) * glm::inverse(rows)),
            {right, up, -ahead},
            1.0 / scales,
            -offsets / scales,
            glm::dot(across, up) / scales.x};
}

/// Returns how many digits a value needs, if it may be off by `error`.
int digitsOf(double value, double error)
{
    int digits = 1;
    while (digits < 6 && std::abs(roundedToDigits(value, digits) - value) > error) {
        ++digits;
    }
    return digits;
}

} // namespace

PinholePair pinholesOf(const std::array<glm::dmat4, 4>& matrices)
{
    PinholePair pair{decomposed(matrices[0], matrices[1]), decomposed(matrices[2], matrices[3])};
    for (Pinhole& eye : pair) {
        if (glm::determinant(eye.axes) < 0) {
            const glm::dmat3 mirror(1, 0, 0, 0, 1, 0, 0, 0, -1);
            eye.place = mirror * eye.place;
            eye.axes = mirror * eye.axes;
        }
    }
    return pair;
}

Conventions conventionsOf(const PrintedMatrices& printed, const Assignment* assignment)
{
    const glm::dmat4& projection = printed.matrices[0];
    const Pinhole eye = decomposed(projection, printed.matrices[1]);
    // The stored depth of a point at the depth d is: atInfinity + spread/d.
    const glm::dvec4 depthRow = glm::row(projection, 2);
    const glm::dvec4 divisorRow = glm::row(projection, 3);
    const double atInfinity = glm::dot(glm::dvec3(depthRow), glm::dvec3(divisorRow)) /
                              glm::dot(glm::dvec3(divisorRow), glm::dvec3(divisorRow));
    const double scale = glm::length(glm::dvec3(divisorRow * printed.matrices[1]));
    const double spread = (depthRow.w - (atInfinity * divisorRow.w)) / scale;
    const double rounding = printed.roundings[0][2][2];

    Conventions found{printed.isByRows, printed.isOrderAmbiguous, glm::determinant(eye.axes) < 0,
                      signsOf(projection).x != signsOf(projection).y, atInfinity < 0.25};
    const auto depthAt = [&](double stored) { return (spread / (stored - atInfinity)) + 0.0; };
    const auto planeAtLowEnd = [&](bool isFromZero) { return depthAt(isFromZero ? 0 : -1); };
    const auto matches = [&](bool isFromZero) {
        return assignment != nullptr &&
               std::abs((planeAtLowEnd(isFromZero) /
                         (found.isDepthReversed ? assignment->clipFar : assignment->clipNear)) -
                        1) < 0.02;
    };
    if (printed.stated.isDepthFromZero) {
        found.isDepthFromZero = *printed.stated.isDepthFromZero;
    } else if (found.isDepthReversed && atInfinity > -1 + rounding) {
        found.isDepthFromZero = true;
    } else if (matches(true) != matches(false)) {
        found.isDepthFromZero = matches(true);
    } else {
        // People choose round clip planes. Failing that, each handedness has its usual range.
        const auto digitsFor = [&](bool isFromZero) {
            return digitsOf(planeAtLowEnd(isFromZero),
                            printed.roundings[0][3][2] + (rounding * std::abs(spread)));
        };
        found.isDepthRangeAmbiguous = true;
        found.isDepthFromZero = digitsFor(true) != digitsFor(false)
                                    ? digitsFor(true) < digitsFor(false)
                                    : divisorRow.z > 0 || found.isYDown;
    }
    const double lowEnd = found.isDepthFromZero ? 0 : -1;
    const double farEnd = found.isDepthReversed ? lowEnd : 1;
    const double beyondFar = std::abs(atInfinity - farEnd);
    found.clipNear = depthAt(found.isDepthReversed ? 1 : lowEnd);
    found.clipFar =
        beyondFar > rounding && depthAt(farEnd) > 0 ? std::optional(depthAt(farEnd)) : std::nullopt;
    found.farthestClipFar = found.clipFar ? std::abs(spread) / (beyondFar - rounding) : HUGE_VAL;
    found.possibleNears = {found.clipNear};
    if (found.isDepthRangeAmbiguous && !found.isDepthReversed) {
        found.possibleNears.push_back(planeAtLowEnd(!found.isDepthFromZero));
    }
    return found;
}

} // namespace parallax
