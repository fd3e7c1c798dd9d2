#include "core/model/glossary.h"

#include <map>

namespace parallax {

Message meaningOf(Quantity quantity)
{
    using enum Quantity;
    static const std::map<Quantity, Message> meanings{
        {ScreenWidth, phrase("the width of the physical screen")},
        {ScreenDistance, phrase("the distance that the screen is meant to be seen from")},
        {Ipd, phrase("the spacing of the viewer's eyes")},
        {SeatDistance, phrase("the viewer's real distance from the screen")},
        {BetaMin, phrase("the parallax angle allowed in front of the screen")},
        {BetaMax, phrase("the parallax angle allowed behind the screen")},
        {ZNear, phrase("the depth at which the scene begins")},
        {ZFar, phrase("the depth at which the scene ends")},
        {ClipNear, phrase("the depth of the near clip plane")},
        {ClipFar, phrase("the depth of the far clip plane")},
        {FovY, phrase("the vertical field of view")},
        {ZpsFraction, phrase("how far through the scene the zero-parallax plane lies")},
        {Tc, phrase("the separation of the cameras")},
        {ZZps, phrase("the depth with zero parallax")},
        {ProbeX, phrase("the probe's distance to the right")},
        {ProbeY, phrase("the probe's height")},
        {ProbeZ, phrase("the probe's depth")},
        {BudgetMin, phrase("the budget in front, on the screen")},
        {BudgetMax, phrase("the budget behind, on the screen")},
        {PMin, phrase("the allowance in front, on the near plane")},
        {PMax, phrase("the allowance behind, on the near plane")},
        {Hit, phrase("the horizontal image translation, on the near plane")},
        {ProbeParallax, phrase("a point's parallax, on the screen")},
        {ParallaxNear, phrase("the nearest point's parallax, on the screen")},
        {ParallaxFar, phrase("the farthest point's parallax, on the screen")},
        {PerceivedDistance, phrase("the distance from the viewer at which a point is seen")},
        {Divergence, phrase("the angle by which the eyes turn outwards")},
        {Aspect, phrase("the picture's width over its height")},
        {NearWidth, phrase("the width of the view on the near plane")},
        {ZpsWidth, phrase("the width of the view on the zero-parallax plane")},
        {GapZps, phrase("the gap between the rays to zero parallax, on the near plane")},
        {GapFar, phrase("the gap between the rays to the farthest point, on the near plane")},
        {GapProbe, phrase("the gap between the rays to the probe, on the zero-parallax plane")},
        {Tc1, phrase("the widest separation that the budget in front allows")},
        {Tc2, phrase("the widest separation that the budget behind allows")},
        {PMaxTried, phrase("what the first limit would use behind, on the near plane")},
        {PMinUsed, phrase("what the cameras use in front, on the near plane")},
        {PMaxUsed, phrase("what the cameras use behind, on the near plane")},
        {ImageLeft, phrase("a point's distance to the right of the left image's centre")},
        {ImageRight, phrase("a point's distance to the right of the right image's centre")},
        {ClipShift, phrase("one eye's shift, on the near clip plane")},
        {WindowTop, phrase("half the window's height, on the near clip plane")},
        {WindowRight, phrase("half the window's width, on the near clip plane")},
        {LeftEyeLeft, phrase("the left edge of the left eye's window")},
        {LeftEyeRight, phrase("the right edge of the left eye's window")},
        {RightEyeLeft, phrase("the left edge of the right eye's window")},
        {RightEyeRight, phrase("the right edge of the right eye's window")},
        {LeftMove, phrase("how far the scene moves for the left eye")},
        {RightMove, phrase("how far the scene moves for the right eye")},
    };
    return meanings.at(quantity);
}

} // namespace parallax
