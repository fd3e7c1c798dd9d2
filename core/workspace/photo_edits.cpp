#include "core/workspace/photo_edits.h"

#include "core/input/calibration_reading.h"
#include "core/input/photo_reading.h"
#include "core/input/typed_number.h"
#include "core/input/typed_text.h"
#include "core/input/user_error.h"
#include "core/photo/full_frame.h"
#include "core/scene/photo_readings.h"
#include "core/scene/photo_scene.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace parallax {
namespace {

void changePhoto(Workspace& workspace, const Message& action,
                 const std::function<void(Photo&)>& alter)
{
    workspace.change(action, [&](Setup& setup) {
        const bool keptCrop = setup.scene.photo.keepsCrop();
        alter(setup.scene.photo);
        if (keptCrop) {
            checkCropIsKept(setup.scene.photo);
        }
        setup = withCamerasOfPhoto(setup);
    });
}

glm::dvec2 measuredPlaceOf(const Photo& photo)
{
    if (!photo.point) {
        throw BadInput(phrase("Click a point of the picture first."));
    }
    if (photo.measurement() && !pointAt(photo, *photo.point).disparity) {
        throw BadInput(phrase(
            "That point has no match in the right picture. Choose a point with more detail."));
    }
    return *photo.point;
}

constexpr std::pair baseRange(1e-4, 1e6);

std::optional<double> typedLength(std::string_view typed, const Wording& wording,
                                  std::pair<double, double> range)
{
    if (normalisedInput(typed).empty()) {
        return std::nullopt;
    }
    return lengthWithin(
        parseNumber(typed, Measure::Length, fieldContext(units::millimetre, wording)), range);
}

Photo withBase(Photo photo, std::optional<double> metres)
{
    if (photo.calibration && metres) {
        photo.calibration->base = *metres;
        photo.calibration->isUnitGuessed = false;
        return photo;
    }
    photo = withoutCalibration(photo);
    photo.base = metres;
    return photo;
}

/// Moves the user's marks to their matches in the right picture. One without a match is dropped.
void moveMarksToRightPicture(Photo& photo)
{
    if (!photo.known.empty()) { // Distances are work, so they are worth the wait.
        photo.pair()->measure(photo.alignment, {});
    }
    const auto matchOf = [&](std::optional<glm::dvec2> place) -> std::optional<glm::dvec2> {
        const PhotoPoint point = place ? pointAt(photo, *place) : PhotoPoint();
        if (!point.disparity) {
            return std::nullopt;
        }
        const glm::dvec2 match = point.aligned - glm::dvec2(*point.disparity, 0);
        return glm::clamp(glm::round(photo.alignment.right.asTaken(match, photo.size)),
                          glm::dvec2(0), glm::dvec2(photo.size - 1));
    };
    std::vector<KnownPoint> known;
    for (const auto& [place, depth] : photo.known) {
        if (const std::optional<glm::dvec2> match = matchOf(place)) {
            known.push_back({*match, depth});
        }
    }
    photo.point = matchOf(photo.point);
    photo.rulerStart = matchOf(photo.rulerStart);
    photo.known = known;
}

} // namespace

Photo withoutCalibration(Photo photo)
{
    if (const std::optional<Calibration> cameras = photo.cameras()) {
        photo.focalLength = roundedToDigits(
            cameras->focalLength * fullFrameDiagonal / glm::length(glm::dvec2(photo.size)), 4);
        photo.base = cameras->base;
    }
    photo.calibration.reset();
    return photo;
}

Setup showingPhoto(Setup setup, const Photo& photo)
{
    Photo& shown = setup.scene.photo;
    const bool isAwaited = setup.scene.kind == SceneKind::Photo && !shown.loaded &&
                           !shown.files.empty() && shown.files.front().isWithheld() &&
                           shown.size == photo.size && shown.isExchanged == photo.isExchanged;
    if (isAwaited) { // A shared figure omits the pictures but keeps their edits.
        shown.files = photo.files;
        shown.packing = photo.packing;
        shown.loaded = photo.loaded;
    } else {
        shown = photo;
    }
    setup.scene.kind = SceneKind::Photo;
    setup.planesFollowScene = false;
    return withCamerasOfPhoto(refitted(setup));
}

void openPhoto(Workspace& workspace, const Photo& photo)
{
    const Workspace::Batch batch(workspace);
    workspace.edit(showingPhoto(workspace.setup(), photo), phrase("Open photograph"));
    const FigureId ofDepth = photo.cameras() ? FigureId::PhotoRays : FigureId::PhotoHistogram;
    workspace.navigator().show(
        firstStepOf(photo.alignment.movesBoth() ? FigureId::PhotoRows : ofDepth));
}

void takeMeasurement(Workspace& workspace)
{
    const Workspace::Batch batch(workspace);
    workspace.edit(withCamerasOfPhoto(workspace.setup()), phrase("Measure photograph"));
    workspace.announce(Change::Scene); // The measurement is cached outside the setup.
}

bool awaitsMeasuring(const Setup& setup)
{
    const Photo& photo = setup.scene.photo;
    return photo.loaded && !photo.measurement();
}

void shiftPhoto(Workspace& workspace, int shift)
{
    changePhoto(workspace, phrase("Shift photograph"),
                [&](Photo& photo) { photo.shift = photo.shiftWithinCrop(shift); });
}

int parsePhotoShift(const Photo& photo, std::string_view typed)
{
    const double shift = parseNumber(typed, Measure::Pixels);
    if (std::abs(shift) > photo.largestShift()) {
        throw BadInput(
            phrase("A shift is at most half of the picture's width, which is %1.")
                .with(Amount{static_cast<double>(photo.largestShift()), units::pixel, 6}));
    }
    return static_cast<int>(std::lround(shift));
}

void typePhotoShift(Workspace& workspace, std::string_view typed)
{
    changePhoto(workspace, phrase("Shift photograph"),
                [&](Photo& photo) { photo.shift = parsePhotoShift(photo, typed); });
}

void checkCropIsKept(const Photo& photo)
{
    if (!photo.keepsCrop()) {
        throw BadInput(phrase("With that shift and that crop, the two pictures would have nothing "
                              "in common. Shift less, or crop less."));
    }
}

Rect checkedCrop(const Rect& crop)
{
    if (!Rect{0, 0, 1, 1}.contains(crop) ||
        std::min(crop.width(), crop.height()) < smallestCrop - 1e-9) {
        throw BadInput(
            phrase("A crop must leave at least a tenth of the width and of the height."));
    }
    return crop;
}

void cropPhoto(Workspace& workspace, const Rect& crop)
{
    changePhoto(workspace, phrase("Crop photograph"),
                [&](Photo& photo) { photo.crop = checkedCrop(crop); });
}

std::array<double, 4> croppedShares(const Rect& crop)
{
    return {crop.left, 1 - crop.right, crop.top, 1 - crop.bottom};
}

void typePhotoCrop(Workspace& workspace, std::size_t side, std::string_view typed)
{
    std::array<double, 4> shares = croppedShares(workspace.setup().scene.photo.crop);
    shares.at(side) =
        normalisedInput(typed).empty()
            ? 0
            : parseNumber(typed, Measure::Ratio, fieldContext(units::percent, workspace.wording()));
    cropPhoto(workspace, {shares[0], shares[2], 1 - shares[1], 1 - shares[3]});
}

void alignPhoto(Workspace& workspace, bool isWanted)
{
    changePhoto(workspace, phrase("Align photograph"), [&](Photo& photo) {
        const Alignment found =
            isWanted && photo.pair() != nullptr ? photo.bestAlignment() : Alignment();
        if (isWanted && found == Alignment()) {
            throw BadInput(troubleWithRows(photo).value_or(
                phrase("The rows of the two pictures agree already.")));
        }
        photo.alignment = found;
    });
}

void exchangePhotoEyes(Workspace& workspace)
{
    changePhoto(workspace, phrase("Exchange left and right"), [](Photo& photo) {
        if (photo.loaded) {
            moveMarksToRightPicture(photo);
            photo.loaded = photo.loaded->exchanged();
            photo.isExchanged = !photo.isExchanged;
            photo.alignment = photo.alignment == Alignment() ? Alignment() : photo.bestAlignment();
            photo.shift = -photo.shift;
        }
    });
}

void calibratePhoto(Workspace& workspace, std::span<const std::string> files)
{
    if (!specOf(workspace.setup().scene).isPhoto()) {
        throw BadInput(phrase("That is a calibration. Open its photograph first."));
    }
    changePhoto(workspace, phrase("Calibrate photograph"),
                [&](Photo& photo) { photo = withCalibration(photo, files); });
    workspace.navigator().show(firstStepOf(FigureId::PhotoRays));
}

void removeCalibration(Workspace& workspace)
{
    changePhoto(workspace, phrase("Remove the calibration"), [](Photo& photo) {
        const bool wasAligned = photo.alignment != Alignment();
        photo.calibration.reset();
        photo.alignment =
            wasAligned && photo.pair() != nullptr ? photo.bestAlignment() : Alignment();
    });
}

void typePhotoFocalLength(Workspace& workspace, std::string_view typed)
{
    constexpr std::pair range(1e-3, 2.0);
    std::optional<double> metres;
    if (const std::string word = normalisedInput(typed); word.ends_with("px")) {
        const double pixels = parseNumber(word.substr(0, word.size() - 2), Measure::Ratio,
                                          fieldContext(units::none, workspace.wording()));
        const double diagonal = glm::length(glm::dvec2(workspace.setup().scene.photo.size));
        metres = lengthWithin(pixels * fullFrameDiagonal / diagonal, range);
    } else {
        metres = typedLength(typed, workspace.wording(), range);
    }
    changePhoto(workspace, phrase("Calibrate photograph"), [&](Photo& photo) {
        photo = withoutCalibration(photo);
        photo.focalLength = metres;
    });
}

void typePhotoBase(Workspace& workspace, std::string_view typed)
{
    const std::optional<double> metres = typedLength(typed, workspace.wording(), baseRange);
    changePhoto(workspace, phrase("Calibrate photograph"),
                [&](Photo& photo) { photo = withBase(photo, metres); });
}

Photo withTypedBase(const Photo& photo, std::string_view typed)
{
    return withBase(photo, typedLength(typed, {}, baseRange));
}

double parseKnownDepth(std::string_view typed, const Wording& wording)
{
    const std::string word = normalisedInput(typed);
    for (const std::string& far :
         {std::string("inf"), std::string("infinity"), std::string("∞"), std::string("far"),
          std::string("far away"), normalisedInput(wording.plain(phrase("far away")))}) {
        if (word == far) {
            return std::numeric_limits<double>::infinity();
        }
    }
    return lengthWithin(parseNumber(typed, Measure::Length, fieldContext(units::metre, wording)),
                        {1e-4, 1e9});
}

Photo withKnownPoint(Photo photo, const KnownPoint& point)
{
    std::erase_if(photo.known, [&](const KnownPoint& other) { return other.place == point.place; });
    if (photo.known.size() >= mostKnownPoints) {
        throw BadInput(phrase("At most %1 points can have a known distance.")
                           .with(std::to_string(mostKnownPoints)));
    }
    photo.known.push_back(point);
    return photo;
}

void typePointDepth(Workspace& workspace, std::string_view typed)
{
    changePhoto(workspace, phrase("Give a point's distance"), [&](Photo& photo) {
        if (normalisedInput(typed).empty()) {
            std::erase_if(photo.known,
                          [&](const KnownPoint& known) { return known.place == photo.point; });
        } else {
            photo = withKnownPoint(
                photo, {measuredPlaceOf(photo), parseKnownDepth(typed, workspace.wording())});
        }
    });
}

void forgetKnownPoints(Workspace& workspace)
{
    changePhoto(workspace, phrase("Forget the distances"),
                [](Photo& photo) { photo.known.clear(); });
}

void useRuler(Workspace& workspace, bool isWanted)
{
    changePhoto(workspace, phrase("Ruler"), [&](Photo& photo) {
        photo.rulerStart = isWanted ? std::optional(measuredPlaceOf(photo)) : std::nullopt;
        if (isWanted && !trustedCamerasOf(photo)) {
            throw BadInput(whyNoPositions(photo));
        }
    });
}

bool attachPhotos(Document& document, const std::function<Photo(const Photo&)>& reload)
{
    std::vector<Photo> read;
    for (Setup* setup : setupsIn(document)) {
        Photo& photo = setup->scene.photo;
        if (photo.files.empty() || photo.loaded || photo.files.front().isWithheld()) {
            continue;
        }
        auto same =
            std::ranges::find_if(read, [&](const Photo& other) { return other.readsAs(photo); });
        if (same == read.end()) {
            same = read.insert(read.end(), reload(photo));
        }
        photo.loaded = same->loaded;
        photo.size = same->size;
        photo.packing = same->packing;
    }
    return !read.empty();
}

} // namespace parallax
