#include "core/model/quantity.h"

#include <algorithm>
#include <array>

namespace parallax {

std::span<const QuantitySpec> quantityTable()
{
    using enum Quantity;
    static constexpr auto table = std::to_array<QuantitySpec>({
        {ScreenWidth, "screen_width", "w"},
        {ScreenDistance, "screen_distance", "d"},
        {Ipd, "ipd", "e"},
        {SeatDistance, "seat_distance", "D"},
        {BetaMin, "beta_min", "β_min"},
        {BetaMax, "beta_max", "β_max"},
        {ZNear, "z_near", "Z_near"},
        {ZFar, "z_far", "Z_far"},
        {ClipNear, "clip_near", "n"},
        {ClipFar, "clip_far", "f"},
        {FovY, "fov_y", "fov_y"},
        {ZpsFraction, "zps_fraction", "zps"},
        {Tc, "tc", "t_c"},
        {ZZps, "z_zps", "Z_zps"},
        {ProbeX, "probe_x", "x"},
        {ProbeY, "probe_y", "y"},
        {ProbeZ, "probe_z", "Z"},
        {BudgetMin, "budget_min", "B_min"},
        {BudgetMax, "budget_max", "B_max"},
        {PMin, "p_min", "P_min"},
        {PMax, "p_max", "P_max"},
        {Hit, "hit", "HIT"},
        {ProbeParallax, "probe_parallax", "P"},
    });
    return table;
}

const QuantitySpec& specOf(Quantity quantity)
{
    return *std::ranges::find(quantityTable(), quantity, &QuantitySpec::quantity);
}

std::optional<Quantity> findQuantity(std::string_view key)
{
    const auto table = quantityTable();
    const auto found = std::ranges::find(table, key, &QuantitySpec::key);
    return found == table.end() ? std::nullopt : std::optional(found->quantity);
}

} // namespace parallax
