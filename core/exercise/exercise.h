#pragma once

#include "core/derivation/step.h"
#include "core/lecture/lecture.h"

#include <cstdint>

namespace parallax {

/// A known way to go wrong, and the answer that it leads to.
struct Slip {
    std::string_view id;
    Message diagnosis;
    double value = 0;
};

/// One thing that an exercise asks for: a length or, if it has options, the index of one.
struct Part {
    Message prompt;
    Amount right; ///< A number typed without a unit is in this one's.
    std::vector<Slip> slips;
    std::vector<Message> options = {};
    double tolerance = 0.02; ///< A share of the answer, or of a slip's.

    [[nodiscard]] bool isChoice() const { return !options.empty(); }
    /// How far from `value` an answer may be and still count as it.
    [[nodiscard]] double marginAt(double value) const;
    [[nodiscard]] bool accepts(double answer) const;
    /// Null where the answer is no known slip.
    [[nodiscard]] const Slip* slipIn(double answer) const;
    /// The prompt, with the unit and the tolerance.
    [[nodiscard]] Message instruction() const;
    [[nodiscard]] Message answer() const;
};

/// What the window shows, or a worksheet prints.
struct Illustration {
    Setup setup;
    Place place;
    Showing showing = Showing::Figure;
};

struct Exercise {
    Message situation;
    std::vector<Message> givens;
    std::vector<Part> parts;
    Message hint;
    std::vector<Step> working;
    Illustration asked; ///< To be shown without its numbers.
    Illustration solved;

    /// The situation and the givens.
    [[nodiscard]] Message statement() const;
};

class Dice;

struct ExerciseKind {
    std::string_view id;
    Message title;
    Exercise (*draw)(Dice& dice);
};

/// In the order in which the course teaches them.
std::span<const ExerciseKind> exerciseTable();

/// The same on every machine. No slip can pass for the answer, or for another slip.
Exercise exerciseOf(const ExerciseKind& kind, std::uint32_t seed, std::uint32_t variant = 0);

} // namespace parallax
