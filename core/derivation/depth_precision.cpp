#include "core/derivation/derivations.h"

#include "core/plot/depth_plots.h"

namespace parallax {
namespace {

std::vector<Step> depthBufferSteps(const Symbols& s)
{
    using enum Quantity;
    const Parameters& given = s.solution.parameters;
    const Expression n = s(ClipNear);
    const Expression f = s(ClipFar);
    const Expression z = s(ProbeZ);
    const bool isFloat = given.depthFormat == DepthFormat::Float32;
    const Expression spacing =
        isFloat ? s(StorageStep)
                : 1 / (power(2, given.depthFormat == DepthFormat::Unorm16 ? 16 : 24) - 1);
    return {
        {given.depthReversed
             ? phrase("After the division by depth, the buffer stores a function of 1/{probe_z}; "
                      "reversed, it falls from 1 at the near clip plane to 0 at the far one.")
             : phrase("After the division by depth, the buffer stores a function of 1/{probe_z}, "
                      "which rises from 0 at the near clip plane to 1 at the far one, steeply at "
                      "first."),
         {{s(WindowDepth), (given.depthReversed ? n * (f - z) : f * (z - n)) / (z * (f - n))}}},
        {phrase("Evenly spaced values therefore crowd near the camera, and at the far clip plane "
                "it is as if the buffer had {bits_lost} fewer bits."),
         {{s(BitsLost), binaryLogarithm(f / n)}}},
        {isFloat
             ? phrase("Floats lie {storage_step} apart at the probe's value, and ever closer "
                      "towards 0; dividing by the curve's slope turns that into depth.")
             : phrase("Neighbouring values lie {storage_step} apart, and dividing by the curve's "
                      "slope turns that into the smallest step in depth."),
         {{s(StorageStep), spacing,
           s.solution.probeWindowDepth ? Equation::Role::Working : Equation::Role::Premise},
          {s(DepthStep), s(StorageStep) * (power(z, 2) * (f - n) / (f * n))}}},
    };
}

} // namespace

FigureSpec depthBufferDerivation()
{
    return {"depth-buffer",  phrase("What the depth buffer stores"),
            drawWindowDepth, depthBufferSteps,
            std::nullopt,    std::nullopt};
}

} // namespace parallax
