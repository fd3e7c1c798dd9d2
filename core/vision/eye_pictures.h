#pragma once

#include "core/photo/raster.h"
#include "core/scene/stereo_view.h"

#include <array>

namespace parallax {

/// How the experiments' pictures reach one student's eyes.
struct ViewingSetup {
    StereoView view = StereoView::AnaglyphRedCyan;
    bool swapsEyes = false;
    double pixelSize = 0.26e-3; ///< The width of one of the screen's own pixels, in metres.
    double distance = 0.6;      ///< From the eyes to the screen, in metres.

    /// Returns the parallax, in pixels, that makes a disparity of this many degrees.
    [[nodiscard]] double pixelsFor(double degrees) const;
    [[nodiscard]] double degreesFor(double pixels) const;
    /// Returns whether both eyes see their pictures in one place, through glasses or a viewer. If
    /// not, the eyes fuse two pictures that lie side by side.
    [[nodiscard]] bool isOverlaid() const
    {
        return view != StereoView::SideBySide && view != StereoView::CrossEyed;
    }
    /// Returns the size of each eye's picture on a canvas. Pictures side by side stay so small that
    /// no eyes have to diverge.
    [[nodiscard]] glm::ivec2 eyeSizeIn(glm::ivec2 canvas) const;

    bool operator==(const ViewingSetup&) const = default;
};

/// No parallax behind the screen exceeds this, in metres. Hardly any adult's eyes are closer
/// together.
inline constexpr double widestParallax = 0.05;

/// The views in which an experiment can be done.
std::span<const StereoView> viewsForExperiments();

/// The left and the right eye's picture, in linear light from 0 to 1.
using EyePictures = std::array<Raster<float>, 2>;

/// Puts both pictures in the middle of a black canvas, in sRGB. No light of one enters the other.
ColourImage combined(const EyePictures& pictures, const ViewingSetup& viewing, glm::ivec2 canvas);

/// Returns the level nearest to `light` that a screen with 8 bits can show.
double displayable(double light);

} // namespace parallax
