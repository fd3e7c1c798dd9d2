#include "core/sharing/sharing.h"

#include "core/input/user_error.h"
#include "core/words/digest.h"

#include <algorithm>
#include <array>

namespace parallax {

namespace {

/// Names an embedded file by a hash of its data, so the name reveals nothing and is unique.
std::string carriedPathOf(const std::string& data, const char* name)
{
    return std::string(carriedPrefix) + digestOf(data) + '/' + name;
}

bool isCropped(const Photo& photo)
{
    return photo.crop != Photo().crop;
}

bool packsAlike(const Photo& one, const Photo& other)
{
    return one.loaded == other.loaded && one.crop == other.crop &&
           (!isCropped(one) || (one.shift == other.shift && one.alignment == other.alignment));
}

/// Returns whether both scenes show the same crop of one photograph, or the same model.
bool showSameFiles(const Scene& one, const Scene& other)
{
    const bool isSamePhoto =
        one.photo.files == other.photo.files && one.photo.crop == other.photo.crop;
    return one.kind == other.kind &&
           (specOf(one).isPhoto() ? isSamePhoto : one.modelPath == other.modelPath);
}

} // namespace

std::vector<PhotoFile> Sharing::filesFor(const Photo& own)
{
    if (own.files.empty()) {
        return {};
    }
    if (!own.loaded || !m_packers.picture) {
        m_lacksPhotograph = true;
        return {{std::string(withheldPrefix)}};
    }
    const auto same = std::ranges::find_if(
        m_photos, [&](const auto& packed) { return packsAlike(packed.first, own); });
    if (same != m_photos.end()) {
        return same->second;
    }
    std::vector<PhotoFile> files;
    for (const ColourImage& picture : own.loaded->pictures()) {
        const bool isRight = !files.empty();
        auto data = std::make_shared<const std::string>(
            m_packers.picture(isCropped(own) ? own.withoutCropped(picture, isRight) : picture));
        files.push_back({carriedPathOf(*data, isRight ? "right.jpg" : "left.jpg"), data});
    }
    return m_photos.emplace_back(own, std::move(files)).second;
}

Photo Sharing::photoFor(const Photo& own)
{

    return {.files = filesFor(own),
            .isHandHeld = own.isHandHeld,
            .size = own.size,
            .alignment = own.alignment,
            .shift = own.shift,
            .crop = own.crop,
            .calibration = own.calibration,
            .focalLength = own.focalLength,
            .base = own.base,
            .convergence = own.convergence,
            .known = own.known,
            .point = own.point,
            .rulerStart = own.rulerStart};
}

void Sharing::addModel(Scene& scene, const Scene& own)
{
    if (!own.model || !m_packers.model) {
        m_lacksModel |= !own.modelPath.empty();
        return;
    }
    auto& [path, data] = m_models[own.model.get()];
    if (!data) {
        data = std::make_shared<const std::string>(m_packers.model(*own.model));
        path = carriedPathOf(*data, "model.glb");
    }
    scene.modelPath = path;
    scene.carriedModel = data;
}

Setup Sharing::setupFor(const Setup& own, std::span<const FigureStep> figures, bool showsPicture)
{
    Setup shared{.parameters = own.parameters,
                 .scene = {.kind = own.scene.kind,
                           .objects = own.scene.objects,
                           .modelUp = own.scene.modelUp,
                           .cues = own.scene.cues},
                 .view = own.view,
                 .isTrueScale = own.isTrueScale,
                 .notation = own.notation,
                 .parallaxUnit = own.parallaxUnit,
                 .pinned = own.pinned,
                 .swapsEyes = own.swapsEyes,
                 .showsZeroPlane = own.showsZeroPlane,
                 .hasFloatingWindow = own.hasFloatingWindow,
                 .planesFollowScene = own.planesFollowScene,
                 .figureStereo = own.figureStereo,
                 .ghost = figures.empty() ? std::nullopt : own.ghost,
                 .ownRig = showsPicture ? own.ownRig : std::nullopt};
    for (const FigureStep& figure : figures) {
        if (figure.figure == &specOf(FigureId::ClassSpread)) {
            shared.classResults = own.classResults;
        }
        if (figure.figure == &specOf(FigureId::YourRig)) {
            shared.ownRig = own.ownRig;
        }
        if (isOfShots(figure.figure)) {
            shared.script = {own.script.shots};
        }
        if (const std::optional<Orbit> orbit = viewpointOf(*figure.figure, own)) {
            setViewpoint(shared, *figure.figure, *orbit);
        }
        if (const auto marks = own.annotations.find(figure.key()); marks != own.annotations.end()) {
            shared.annotations.insert(*marks);
        }
    }
    const SceneSpec& scene = specOf(own.scene);
    if ((scene.isPhoto() && showsPicture) ||
        std::ranges::any_of(figures, isOfPhotograph, &FigureStep::figure)) {
        shared.scene.photo = photoFor(own.scene.photo);
    } else if (scene.isPhoto()) {
        shared.scene.photo = Sharing().photoFor(own.scene.photo);
    }
    // A figure of the scene draws a model's outline, but a derivation does not.
    const auto isOfScene = [](const FigureStep& shown) { return shown.figure->steps == nullptr; };
    if (scene.holdsModel && (showsPicture || std::ranges::any_of(figures, isOfScene))) {
        addModel(shared.scene, own.scene);
    }
    return shared;
}

Setup Sharing::setupToExplore(const Setup& own, const FigureStep& shown)
{
    Setup shared = setupFor(own, {&shown, 1}, true);
    shared.annotations = own.annotations;
    shared.viewpoints = own.viewpoints;
    return shared;
}

Slide Sharing::slideFor(const Slide& own)
{
    std::vector<FigureStep> figures;
    if (hasFigure(own.views)) {
        figures.push_back(own.figureStep);
    }
    std::optional<SecondFigure> second;
    if (own.views == SlideViews::TwoFigures && own.second) {
        second = {own.second->figureStep};
        if (own.second->setup) {
            second->setup = setupFor(*own.second->setup, {&second->figureStep, 1}, false);
        } else {
            figures.push_back(second->figureStep);
        }
    }
    const bool showsImage = own.views == SlideViews::Image;
    return {.title = own.title,
            .text = own.text,
            .notes = {},
            .setup = setupFor(own.setup, figures, hasStereoPicture(own.views)),
            .figureStep = own.figureStep,
            .views = own.views,
            .hidesValues = own.hidesValues,
            .controls = own.controls,
            .prediction = own.prediction,
            .task = own.task,
            .teaching = own.teaching,
            .exercise = own.exercise,
            .markup = own.markup,
            .second = second,
            .image = showsImage ? own.image : std::nullopt,
            .imageDescription = showsImage ? own.imageDescription : "",
            .code = hasCode(own.views) ? own.code : "",
            .revealsPoints = own.revealsPoints,
            .sliders = own.sliders};
}

Setup withoutOwnFiles(Setup setup)
{
    const bool showsOwn = specOf(setup.scene).holdsModel ||
                          (specOf(setup.scene).isPhoto() && !setup.scene.photo.files.empty());
    if (showsOwn) {
        setup.scene = {};
        return refitted(setup);
    }
    if (!setup.scene.photo.files.empty()) {
        setup.scene.photo = {};
    }
    return setup;
}

Document documentInFigure(const Setup& setup, const FigureStep& figureStep)
{
    return {.setup = Sharing().setupFor(setup, {&figureStep, 1}, false), .figureStep = figureStep};
}

Document documentInPicture(const Setup& setup)
{
    return {Sharing().setupFor(setup, {}, true)};
}

Document copyForStudents(const Document& own, Packers packers)
{
    Sharing sharing(std::move(packers));
    // If there are slides, the window may hold anything that the lecturer was trying out. Share
    // its photograph or model only if a slide shows it too.
    const bool isMeant =
        own.slides.empty() || std::ranges::any_of(own.slides, [&](const Slide& slide) {
            return !slide.isHidden && hasStereoPicture(slide.views) &&
                   showSameFiles(slide.setup.scene, own.setup.scene);
        });
    const FigureStep shown = isMeant ? own.figureStep : FigureStep();
    Document copy{
        .setup = sharing.setupToExplore(isMeant ? own.setup : withoutOwnFiles(own.setup), shown),
        .house = own.house,
        .figureStep = shown};
    for (const Slide& slide : withoutHidden(own.slides)) {
        copy.slides.push_back(sharing.slideFor(slide));
    }
    for (const Shot& shot : own.shots) {
        copy.shots.push_back({.name = shot.name,
                              .setup = withShot({}, sharing.setupFor(shot.setup, {}, true)),
                              .frames = shot.frames,
                              .animations = shot.animations,
                              .subject = shot.subject,
                              .isCutSoftened = shot.isCutSoftened});
    }
    copy.playhead = own.playhead;
    if (sharing.lacksPhotograph() || sharing.lacksModel()) {
        throw BadInput(
            phrase("The copy was not written, because a photograph or a model that it shows is "
                   "missing. Put the file back, or change the slides that show it."));
    }
    return copy;
}

} // namespace parallax
