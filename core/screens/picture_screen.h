#pragma once

#include "core/picture/frame_plan.h"
#include "core/screens/elements.h"

namespace parallax::ui {

/// The parts of a workspace that the stereo picture depends on.
inline constexpr Change pictureInputs = Change::Parameters | Change::Scene | Change::View |
                                        Change::Wording | Change::Display | Change::Language |
                                        Change::Transient | Change::GestureEnd;

/// The facts about the picture's surface that only a front end knows.
struct PictureHost {
    double pixelRatio = 1;               ///< The number of device pixels per logical pixel.
    std::string whyNoReversedDepth = {}; ///< This is empty if the driver can reverse depth.
    FrontEnd frontEnd = FrontEnd::Desktop;
};

/// The controls and notes around the stereo picture.
struct PictureScreen {
    std::string view;
    std::string scene;
    double aspect;  ///< The width of all the view's pictures together, over their height.
    bool isHeadset; ///< The picture can be drawn for a headset's lenses, which a photograph cannot.
    bool isInterleaved;
    std::vector<Remark> notes = {};
    std::string description = {}; ///< For screen readers. It is empty during a drag.
    std::optional<Button> displayQuestion = std::nullopt; ///< This is shown until it is answered.
    std::optional<Button> playButton = std::nullopt;      ///< Only an animated view has one.
    std::optional<int> millisecondsToNextFrame = std::nullopt;
};

PictureScreen pictureScreenOf(const Workspace& workspace, const PictureHost& host);

/// Plans a frame of the workspace's picture, with its transient input laid over the setup, and made
/// safe for the real display. `view` replaces the view, for one buffer of a quad-buffered window.
FramePlan planFrame(const Workspace& workspace, FrameRequest request, Typesetter type,
                    std::optional<StereoView> view = std::nullopt);

/// Describes the point under a pixel of the picture. The text is empty if nothing is there, or if
/// numbers are hidden.
RichText readingAt(const Workspace& workspace, glm::ivec2 size, Point pixel);

/// Describes the chosen point of a photograph, with its ruler. The text is empty if there is none.
RichText chosenReading(const Workspace& workspace);

} // namespace parallax::ui
