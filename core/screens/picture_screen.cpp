#include "core/screens/picture_screen.h"

#include "core/check/own_cameras.h"
#include "core/scene/measuring.h"
#include "core/scene/photo_readings.h"
#include "core/scene/photo_scene.h"
#include "core/screens/narration.h"

#include <parallax/solve.h>

#include <cmath>

namespace parallax::ui {

namespace {

std::vector<Remark> notesOn(const Workspace& workspace, const Setup& setup, const PictureHost& host)
{
    const Wording wording = workspace.wording();
    const StereoViewSpec& view = specOf(setup.view);
    const SceneSpec& scene = specOf(setup.scene);
    std::vector<Remark> notes;
    const auto add = [&](const Message& text) { notes.push_back({wording.spans(text)}); };
    if (view.isInterleaved() && host.pixelRatio != std::round(host.pixelRatio)) {
        add(phrase("This screen is scaled to %1%, which can mix the two eyes' pixels. Use a whole "
                   "scale, such as 100%.")
                .with(std::to_string(std::lround(100 * host.pixelRatio))));
    }
    if (const auto remark = view.isMono
                                ? std::nullopt
                                : workspace.display().remarkOn(setup, workspace.solution())) {
        const bool isSafe = workspace.display().wantsSafePictures;
        const Message label = isSafe ? phrase("Show them unchanged") : phrase("Show safe pictures");
        notes.push_back(
            {wording.spans(*remark), isSafe ? Tone::Plain : Tone::Wrong,
             Button{"safe", wording.plain(label), {}, {CommandId::ToggleSafePictures}}});
    }
    if (showsOwnCameras(setup)) {
        notes.push_back(
            {wording.spans(phrase("This is the picture that your renderer's cameras give.")),
             Tone::Plain,
             Button{"forget-own-rig",
                    wording.plain(phrase("Show the lab's")),
                    {},
                    {CommandId::ForgetOwnRig}}});
    }
    if (view.advice) {
        add(*view.advice);
    }
    if (scene.prediction != nullptr && !workspace.hidesNumbers()) {
        add(scene.prediction(workspace.solution()));
    }
    if (scene.holdsModel && !setup.scene.model) {
        add(host.frontEnd == FrontEnd::Desktop
                ? phrase("No model is loaded. Drop one on the window.")
                : phrase("This scene is a 3D model, which only the desktop program shows."));
    }
    if (setup.parameters.depthReversed && !host.whyNoReversedDepth.empty()) {
        add(verbatim(host.whyNoReversedDepth));
    }
    return notes;
}

} // namespace

PictureScreen pictureScreenOf(const Workspace& workspace, const PictureHost& host)
{
    const Wording wording = workspace.wording();
    Setup setup = workspace.setup();
    setup.view = workspace.transient().viewOf(setup);
    const StereoViewSpec& view = specOf(setup.view);
    PictureScreen screen{
        .view = std::string(view.id),
        .scene = std::string(specOf(setup.scene).id),
        .aspect = pictureAspectOf(setup) * (view.isSqueezed ? 1 : 1.0 * view.grid.x / view.grid.y),
        .isHeadset =
            setup.parameters.display == DisplayKind::Headset && !specOf(setup.scene).isPhoto(),
        .isInterleaved = view.isInterleaved(),
        .notes = notesOn(workspace, setup, host),
        .description = workspace.isInGesture() || workspace.transient().playingShots
                           ? ""
                           : descriptionOfPicture(workspace),
        .millisecondsToNextFrame = workspace.transient().millisecondsToNextFrame()};
    if (!workspace.display().wasAsked) {
        screen.displayQuestion = {"ask",
                                  wording.plain(phrase("How wide is your display?")),
                                  {},
                                  {CommandId::AskAboutDisplay}};
    }
    if (view.isAnimated()) {
        screen.playButton = {
            "wiggle",
            wording.plain(screen.millisecondsToNextFrame ? phrase("Stop") : phrase("Start")),
            wording.plain(phrase("Show the two eyes' pictures in turn")),
            {CommandId::TogglePlaying}};
    }
    return screen;
}

FramePlan planFrame(const Workspace& workspace, FrameRequest request, Typesetter type,
                    std::optional<StereoView> view)
{
    const std::optional<Setup> safe =
        workspace.display().safeSetup(workspace.setup(), workspace.solution());
    Setup setup = workspace.transient().over(safe.value_or(workspace.setup()));
    setup.view = view.value_or(setup.view);
    request.isMoving |= workspace.isInGesture() || workspace.transient().isMoving ||
                        workspace.transient().playingShots;
    type.wording.numbers = Numbers::Shown; // The signs in a scene always show their depths.
    return parallax::planFrame(setup, safe ? solve(safe->parameters) : workspace.solution(),
                               request, type);
}

RichText readingAt(const Workspace& workspace, glm::ivec2 size, Point pixel)
{
    const std::optional<Message> reading =
        workspace.hidesNumbers() || showsOwnCameras(workspace.setup())
            ? std::nullopt
            : parallax::readingAt(workspace.transient().over(workspace.setup()),
                                  workspace.solution(), size, pixel);
    return reading ? workspace.wording().spans(*reading) : RichText();
}

RichText chosenReading(const Workspace& workspace)
{
    const Setup& setup = workspace.setup();
    const Photo& photo = setup.scene.photo;
    return specOf(setup.scene).isPhoto() && photo.point && photo.measurement() &&
                   !workspace.hidesNumbers()
               ? workspace.wording().spans(readingOf(setup, pointAt(photo, *photo.point)))
               : RichText();
}

} // namespace parallax::ui
