#pragma once

#include "core/drawing/figure.h"
#include "core/text/typesetter.h"

namespace parallax {

/// Lays out the A4 page that tells a student what to program and to hand in.
Figure buildKitHandout(const Parameters& parameters, const Typesetter& type);

} // namespace parallax
