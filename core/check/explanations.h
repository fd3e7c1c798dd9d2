#pragma once

#include "core/check/evidence.h"
#include "core/check/slips.h"

#include <algorithm>
#include <set>

namespace parallax {

/// Some slips, and the cameras that they give.
struct Explanation {
    std::vector<const RigSlip*> slips;
    SharedWindow plan;
    PinholePair eyes;
    double misfit;

    [[nodiscard]] std::set<Fault> faults() const
    {
        std::set<Fault> all;
        for (const RigSlip* slip : slips) {
            all.insert(slip->fault);
        }
        return all;
    }
    [[nodiscard]] bool isUsual() const { return std::ranges::all_of(slips, &RigSlip::isUsual); }
    [[nodiscard]] bool hasAmount() const { return std::ranges::any_of(slips, &RigSlip::hasAmount); }
};

/// The rig that a student meant to build. Without an assignment, its values have to be fitted.
struct Intention {
    SharedWindow plan;
    /// This is 0 for an assignment, 4 for some fixed screen, and 8 for some tracked one.
    std::size_t freeCount = 0;

    [[nodiscard]] SharedWindow changedBy(const std::vector<double>& values) const;
};

/// Fits the slips' amounts, and the intention's free values, to the evidence.
Explanation explanationBy(const std::vector<const RigSlip*>& slips, const Intention& intention,
                          const RigEvidence& evidence);

/// Returns the simplest explanations that fit. If none does, it returns the closest one.
std::vector<Explanation> explanationsOf(const Assignment& assignment,
                                        const std::vector<RigSlip>& slips,
                                        const RigEvidence& evidence);
/// Does the same for matrices that have no assignment.
std::vector<Explanation> explanationsOf(const PinholePair& own, const std::vector<RigSlip>& slips,
                                        const RigEvidence& evidence);

/// Measures the cameras that drew the markers, starting from the closest explanation.
PinholePair camerasBehind(const Explanation& closest, const Assignment& assignment,
                          const FoundMarkers& markers);

} // namespace parallax
