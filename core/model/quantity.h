#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace parallax {

/// Everything that has a symbol. One id links a control, a segment and a symbol.
enum class Quantity {
    ScreenWidth,
    ScreenDistance,
    Ipd,
    SeatDistance,
    BetaMin,
    BetaMax,
    ZNear,
    ZFar,
    ClipNear,
    ClipFar,
    FovY,
    ZpsFraction,
    Tc,
    ZZps,
    ProbeX,
    ProbeY,
    ProbeZ,
    BudgetMin,
    BudgetMax,
    PMin,
    PMax,
    Hit,
    ProbeParallax,
};

struct QuantitySpec {
    Quantity quantity;
    std::string_view key;    ///< Names the symbol in messages, as `{z_near}`.
    std::string_view symbol; ///< What follows an underscore is a subscript.
};

std::span<const QuantitySpec> quantityTable();
const QuantitySpec& specOf(Quantity quantity);
std::optional<Quantity> findQuantity(std::string_view key);

} // namespace parallax
