#pragma once

#include "core/check/assignment.h"
#include "core/check/faults.h"

#include <functional>
#include <vector>

namespace parallax {

/// One way in which a program comes to have a fault. Most faults have several.
struct RigSlip {
    Fault fault;
    /// An unusual slip is reported only if no usual one explains the cameras as simply.
    bool isUsual = true;
    bool hasAmount =
        false; ///< It can be of any size, which has to be fitted. At 0 it changes little.
    /// It spoils either the plan, or the cameras that were built from the plan.
    std::function<void(SharedWindow& plan, double amount)> onPlan = {};
    std::function<void(PinholePair& eyes, const SharedWindow& plan, double amount)> onEyes = {};
};

/// Returns the slips that can be told without an assignment, in the order in which they apply.
std::vector<RigSlip> evidentSlips();
/// Returns all the slips that suit an assignment, in the order in which they apply. `ownNears` are
/// the near clip distances that the student may have used.
std::vector<RigSlip> slipsFor(const Assignment& assignment, const std::vector<double>& ownNears);

/// Returns whether one rig can have both faults. It cannot have two faults of its shift, for
/// example.
bool canCoincide(Fault one, Fault other);

} // namespace parallax
