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
        {Tc, "tc", "t_c", true},
        {ZZps, "z_zps", "Z_zps"},
        {ProbeX, "probe_x", "x"},
        {ProbeY, "probe_y", "y"},
        {ProbeZ, "probe_z", "Z"},
        {BudgetMin, "budget_min", "B_min"},
        {BudgetMax, "budget_max", "B_max"},
        {PMin, "p_min", "P_min", true},
        {PMax, "p_max", "P_max", true},
        {Hit, "hit", "HIT", true},
        {ProbeParallax, "probe_parallax", "P"},
        {ParallaxNear, "parallax_near", "P_near"},
        {ParallaxFar, "parallax_far", "P_far"},
        {PerceivedDistance, "perceived_distance", "Z_p"},
        {Divergence, "divergence", "δ"},
        {Aspect, "aspect", "a"},
        {NearWidth, "near_width", "W_near"},
        {ZpsWidth, "zps_width", "W_zps"},
        {GapZps, "gap_zps", "G_zps", true},
        {GapFar, "gap_far", "G_far", true},
        {GapProbe, "gap_probe", "G"},
        {Tc1, "tc1", "t_c1", true},
        {Tc2, "tc2", "t_c2", true},
        {PMaxTried, "p_max_tried", "U_1", true},
        {PMinUsed, "p_min_used", "U_min", true},
        {PMaxUsed, "p_max_used", "U_max", true},
        {ImageLeft, "image_left", "x_L"},
        {ImageRight, "image_right", "x_R"},
        {ClipShift, "clip_shift", "h"},
        {WindowTop, "window_top", "t"},
        {WindowRight, "window_right", "r"},
        {LeftEyeLeft, "left_eye_left", "l_L"},
        {LeftEyeRight, "left_eye_right", "r_L"},
        {RightEyeLeft, "right_eye_left", "l_R"},
        {RightEyeRight, "right_eye_right", "r_R"},
        {LeftMove, "left_move", "T_L"},
        {RightMove, "right_move", "T_R"},
        {ToeAngle, "toe_angle", "θ"},
        {DepthLeft, "depth_left", "Z_L"},
        {DepthRight, "depth_right", "Z_R"},
        {VerticalParallax, "vertical_parallax", "V"},
        {SeatX, "seat_x", "x_seat"},
        {ComfortLimit, "comfort_limit", "K_max"},
        {MeanImage, "mean_image", "x_mid"},
        {PerceivedX, "perceived_x", "x_p"},
        {Vergence, "vergence", "α"},
        {FocusConflict, "focus_conflict", "K"},
        {WidthScale, "width_scale", "M_x"},
        {DepthScale, "depth_scale", "M_z"},
        {Roundness, "roundness", "ρ"},
        {RoundTc, "round_tc", "t_round", true},
        {TrueFov, "true_fov", "fov_true"},
        {SurfaceGap, "surface_gap", "g"},
        {ScaleX, "scale_x", "m_11"},
        {ImageHeight, "image_height", "y_n"},
        {ScaleY, "scale_y", "m_22"},
        {DepthFactor, "depth_factor", "m_33"},
        {DepthOffset, "depth_offset", "m_34"},
        {WindowDepth, "window_depth", "z_w"},
        {BitsLost, "bits_lost", "N_lost"},
        {StorageStep, "storage_step", "ε"},
        {DepthStep, "depth_step", "ΔZ"},
        {DivergenceWidth, "divergence_width", "w_div"},
    });
    return table;
}

const QuantitySpec& specOf(Quantity quantity)
{
    return quantityTable()[static_cast<std::size_t>(quantity)];
}

std::optional<Quantity> findQuantity(std::string_view key)
{
    const auto table = quantityTable();
    const auto found = std::ranges::find(table, key, &QuantitySpec::key);
    return found == table.end() ? std::nullopt : std::optional(found->quantity);
}

} // namespace parallax
