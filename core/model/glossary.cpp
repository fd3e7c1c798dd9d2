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
        {ToeAngle, phrase("the angle by which toe-in turns each camera")},
        {DepthLeft, phrase("the probe's depth along the left camera's axis")},
        {DepthRight, phrase("the probe's depth along the right camera's axis")},
        {VerticalParallax, phrase("the right image's height less the left image's, on the screen")},
        {SeatX, phrase("the viewer's distance to the right of the screen's centre")},
        {ComfortLimit, phrase("the largest comfortable conflict of focus and aim")},
        {MeanImage, phrase("the middle of a point's two images, on the screen")},
        {PerceivedX, phrase("how far to the right of the screen's centre a point is seen")},
        {Vergence, phrase("the angle between the lines of sight")},
        {FocusConflict, phrase("the conflict between where the eyes focus and where they aim")},
        {WidthScale, phrase("perceived width over real width, at the screen")},
        {DepthScale, phrase("perceived depth over real depth, at the screen")},
        {Roundness, phrase("how deep a small ball at the screen looks, over how wide")},
        {RoundTc, phrase("the separation that makes a ball at the screen round")},
        {TrueFov, phrase("the vertical field of view that the screen itself fills")},
        {SurfaceGap, phrase("the gap between two surfaces at the probe")},
        {ScaleX, phrase("the projection matrix's scale across")},
        {ImageHeight, phrase("the height of a point's image, on the near clip plane")},
        {ScaleY, phrase("the projection matrix's scale upwards")},
        {DepthFactor, phrase("the projection matrix's factor for depth")},
        {DepthOffset, phrase("the projection matrix's offset for depth")},
        {WindowDepth, phrase("the depth as the buffer stores it, from 0 to 1")},
        {BitsLost, phrase("the bits of depth precision that perspective loses")},
        {StorageStep, phrase("the gap between neighbouring values that the buffer can store")},
        {DepthStep, phrase("the smallest change of depth that the buffer resolves")},
        {DivergenceWidth,
         phrase("the screen width from which these pictures make the eyes diverge")},
    };
    return meanings.at(quantity);
}

std::optional<Message> otherNamesOf(Quantity quantity)
{
    using enum Quantity;
    static const std::map<Quantity, Message> names{
        {ScreenDistance, phrase("viewing distance, V")},
        {Ipd, phrase("interpupillary distance, IPD, interocular distance")},
        {BetaMin, phrase("crossed disparity limit")},
        {BetaMax, phrase("uncrossed disparity limit")},
        {ZNear, phrase("near point, nearest object")},
        {ZFar, phrase("far point, farthest object")},
        {ClipNear, phrase("zNear in OpenGL, hither plane")},
        {ClipFar, phrase("zFar in OpenGL, yon plane")},
        {FovY, phrase("fovy, vertical angle of view")},
        {ZpsFraction, phrase("zero-parallax setting")},
        {Tc, phrase("interaxial distance, stereo base, baseline, eye separation, b")},
        {ZZps, phrase("convergence distance, screen plane, plane of fixation, C")},
        {BudgetMin, phrase("depth budget in front, negative parallax limit")},
        {BudgetMax, phrase("depth budget behind, positive parallax limit")},
        {Hit, phrase("sensor shift, lens shift, image offset, reconvergence")},
        {ProbeParallax, phrase("screen disparity, horizontal disparity, deviation")},
        {PerceivedDistance, phrase("vergence distance, apparent distance")},
        {Divergence, phrase("wall-eye")},
        {ToeAngle, phrase("angulation, half the convergence angle")},
        {VerticalParallax, phrase("vertical disparity")},
        {Vergence, phrase("convergence angle")},
        {FocusConflict, phrase("vergence–accommodation conflict, VAC")},
        {Roundness, phrase("shape ratio, roundness factor")},
        {WindowDepth, phrase("z-buffer value")},
    };
    const auto found = names.find(quantity);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::span<const Keyword> keywordTable()
{
    static const std::vector<Keyword> table{
        {phrase("negative parallax"),
         phrase("the right eye's image lies to the left, so the point is in front of the screen"),
         phrase("crossed disparity, theatre space")},
        {phrase("positive parallax"),
         phrase("the right eye's image lies to the right, so the point is behind the screen"),
         phrase("uncrossed disparity, screen space")},
        {phrase("frustum"), phrase("the cut-off pyramid that a camera draws"),
         phrase("view volume")},
        {phrase("off-axis rig"),
         phrase("parallel cameras whose images are shifted to agree at {z_zps}"),
         phrase("asymmetric frustum, shifted sensor")},
        {phrase("toe-in"),
         phrase("cameras turned inwards, which distorts each image into a trapezium"),
         phrase("converged cameras, keystone")},
        {phrase("anaglyph"), phrase("both pictures in one, told apart by coloured glasses"),
         phrase("red/cyan stereo")},
        {phrase("window violation"),
         phrase("the screen's edge cuts something that seems to be in front of it"),
         phrase("edge violation, frame cancellation")},
        {phrase("floating window"),
         phrase("a mask at one image's edge, which brings that edge forward"),
         phrase("dynamic floating window, proscenium")},
        {phrase("orthostereo"),
         phrase("cameras matched to the viewer, so that shape is true at every depth"),
         phrase("orthoscopic viewing")},
        {phrase("z-fighting"),
         phrase("two surfaces that the depth buffer cannot tell apart show through each other"),
         phrase("stitching, depth fighting")},
    };
    return table;
}

} // namespace parallax
