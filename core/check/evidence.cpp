#include "core/check/evidence.h"

#include "core/check/printed_cameras.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// One number that describes a rig wherever it stands.
struct Trait {
    double value;
    double slack; ///< The error that nobody could see, as when a given value is rounded.
};

std::vector<Trait> traitsOf(const PinholePair& pair)
{
    const auto [left, right] = posedLike(pair, {});
    const glm::dvec3 baseline = right.place - left.place;
    const glm::dvec3 turn = turnBetween(pair);
    std::vector<Trait> traits{{left.skew, 1e-4}, {right.skew, 1e-4}};
    for (int axis = 0; axis < 3; ++axis) {
        traits.push_back(
            {baseline[axis], 1e-7 + ((axis == 0 ? 0.01 : 0.003) * glm::length(baseline))});
        traits.push_back({turn[axis], 1e-5 + (0.01 * std::abs(turn[axis]))});
    }
    for (int axis = 0; axis < 2; ++axis) {
        // These are the entries of the projections. Their differences are known more exactly.
        const glm::dvec2 scales(1 / left.halfSize[axis], 1 / right.halfSize[axis]);
        const glm::dvec2 offsets = scales * glm::dvec2(left.shear[axis], right.shear[axis]);
        for (const glm::dvec2 both : {scales, offsets}) {
            traits.push_back({both.x + both.y, 2e-4 + (0.002 * std::abs(both.x + both.y))});
            traits.push_back({both.y - both.x, 1e-5 + (0.01 * std::abs(both.y - both.x))});
        }
    }
    return traits;
}

/// Adds to each trait's slack the most by which the rounding of all entries can have changed it.
std::vector<Trait> traitsWithRounding(const PrintedMatrices& printed)
{
    const std::vector<Trait> exact = traitsOf(pinholesOf(printed.matrices));
    std::vector<Trait> traits = exact;
    // Equal rotations were rounded alike, which matters for a rig far from the origin.
    const bool shareRotation = glm::dmat3(printed.matrices[1]) == glm::dmat3(printed.matrices[3]);
    for (std::size_t matrix = 0; matrix < 4; ++matrix) {
        for (int entry = 0; entry < 16; ++entry) {
            const int column = entry / 4;
            const int row = entry % 4;
            const bool isShared = shareRotation && matrix % 2 == 1 && column < 3;
            if (isShared && matrix == 3) {
                continue;
            }
            std::array<glm::dmat4, 4> moved = printed.matrices;
            const double rounding = printed.roundings.at(matrix)[column][row];
            moved.at(matrix)[column][row] += rounding;
            moved[3][column][row] += isShared ? rounding : 0;
            const std::vector<Trait> changed = traitsOf(pinholesOf(moved));
            for (std::size_t index = 0; index < traits.size(); ++index) {
                traits[index].slack += std::abs(changed[index].value - exact[index].value);
            }
        }
    }
    return traits;
}

/// Takes a shift and a stretch of under a pixel out of the errors.
void forgiveEdges(std::vector<double>& errors, const std::vector<double>& places)
{
    double mean = 0;
    for (const double error : errors) {
        mean += error / static_cast<double>(errors.size());
    }
    mean = std::clamp(mean, -0.6, 0.6);
    glm::dvec2 sums(0, 1e-9);
    for (std::size_t index = 0; index < errors.size(); ++index) {
        sums += places[index] * glm::dvec2(errors[index] - mean, places[index]);
    }
    for (std::size_t index = 0; index < errors.size(); ++index) {
        errors[index] -= mean + (places[index] * std::clamp(sums.x / sums.y, -0.8, 0.8));
    }
}

} // namespace

double RigEvidence::misfitOf(const PinholePair& eyes) const
{
    const std::vector<double> residuals = residualsOf(eyes);
    double worst = 0;
    double squares = 0;
    for (const double residual : residuals) {
        worst = std::max(worst, std::abs(residual));
        squares += residual * residual;
    }
    return !std::isfinite(squares)
               ? HUGE_VAL
               : (isNoisy ? std::sqrt(squares / static_cast<double>(residuals.size())) : worst);
}

RigEvidence evidenceOf(const PrintedMatrices& printed)
{
    return {[seen = traitsWithRounding(printed)](const PinholePair& eyes) {
        std::vector<double> residuals(seen.size());
        std::ranges::transform(traitsOf(eyes), seen, residuals.begin(),
                               [](const Trait& tried, const Trait& own) {
                                   return (tried.value - own.value) / own.slack;
                               });
        return residuals;
    }};
}

RigEvidence evidenceOf(const FoundMarkers& found, const Assignment& assignment, bool forgivesEdges)
{
    const double noise = 0.25 + (found.size.x / 12000.0); // In pixels.
    return {
        [found, noise, forgivesEdges, markers = markersOf(assignment)](const PinholePair& eyes) {
            std::vector<double> residuals;
            for (std::size_t eye = 0; eye < 2; ++eye) {
                for (int axis = 0; axis < 2; ++axis) {
                    std::vector<double> errors;
                    std::vector<double> places;
                    for (const auto& [marker, place] : found.eyes.at(eye)) {
                        const glm::dvec2 image =
                            eyes.at(eye).imageOf(markers.at(marker).centre).value_or(glm::dvec2(9));
                        errors.push_back((image[axis] - place[axis]) * found.size[axis] / 2);
                        places.push_back(place[axis]);
                    }
                    if (forgivesEdges) {
                        forgiveEdges(errors, places);
                    }
                    for (const double error : errors) {
                        residuals.push_back(error / noise);
                    }
                }
            }
            return residuals;
        },
        true};
}

std::vector<double>
leastSquares(std::vector<double> start,
             const std::function<std::vector<double>(const std::vector<double>&)>& residualsOf)
{
    const auto at = [&](const std::vector<double>& values) -> Eigen::VectorXd {
        const std::vector<double> residuals = residualsOf(values);
        return Eigen::VectorXd::Map(residuals.data(), std::ssize(residuals));
    };
    // Gauss–Newton steps. The problems are nearly linear, so a few are enough.
    for (int round = 0; round < 6 && !start.empty(); ++round) {
        constexpr double nudge = 1e-7;
        const Eigen::VectorXd here = at(start);
        Eigen::MatrixXd slopes(here.size(), std::ssize(start));
        for (Eigen::Index index = 0; index < slopes.cols(); ++index) {
            std::vector<double> moved = start;
            moved[static_cast<std::size_t>(index)] += nudge;
            slopes.col(index) = (at(moved) - here) / nudge;
        }
        Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
        normal.diagonal().array() += 1e-3;
        const Eigen::VectorXd step =
            normal.ldlt().solve(slopes.transpose().lazyProduct(here).eval());
        if (!step.allFinite() || step.norm() < 1e-9) {
            break;
        }
        Eigen::VectorXd::Map(start.data(), step.size()) -= step;
    }
    return start;
}

} // namespace parallax
