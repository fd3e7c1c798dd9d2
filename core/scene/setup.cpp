#include "core/scene/setup.h"

#include "core/model/camera_rig.h"

#include <parallax/solve.h>

#include <cmath>

namespace parallax {

Setup refitted(Setup setup)
{
    setup.scene = layOut(setup.scene.kind, solve(setup.parameters));
    return setup;
}

Setup withProbeInScene(Setup setup)
{
    Parameters& given = setup.parameters;
    if (given.probeZ < given.zNear || given.probeZ > given.zFar) {
        given.probeZ =
            roundedToResolution((given.zNear + given.zFar) / 2, (given.zFar - given.zNear) / 100);
    }
    const double halfWidth = viewWidth(given, given.probeZ) / 2;
    if (std::abs(given.probeX) > halfWidth ||
        std::abs(given.probeY) > halfWidth / aspectOf(given)) {
        given.probeX = 0;
        given.probeY = 0;
    }
    return setup;
}

} // namespace parallax
