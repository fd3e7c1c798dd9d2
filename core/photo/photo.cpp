#include "core/photo/photo.h"

#include "core/photo/full_frame.h"
#include "core/photo/sample_pair.h"

#include <algorithm>
#include <cmath>

namespace parallax {

namespace {

/// Returns the part of the frame that both aligned pictures cover, after the shift.
Rect overlapOf(const Photo& photo)
{
    // The size may be missing until the pictures are read.
    const glm::ivec2 size = glm::max(photo.size, 1);
    // The search for the best shift asks this thousands of times for one alignment.
    thread_local std::tuple<Alignment, glm::ivec2, Rect, Rect> last{{}, glm::ivec2(0), {}, {}};
    auto& [alignment, knownSize, left, right] = last;
    if (alignment != photo.alignment || knownSize != size) {
        const Rect frame = Rect::at({0, 0}, size);
        last = {photo.alignment, size, photo.alignment.left.filled(size).intersection(frame),
                photo.alignment.right.filled(size)};
    }
    return left.intersection(
        {right.left + photo.shift, right.top, right.right + photo.shift, right.bottom});
}

Rect cropInPixels(const Photo& photo)
{
    const glm::dvec2 whole = glm::max(photo.size, 1);
    const Point start = glm::clamp(glm::round(Point(photo.crop.left, photo.crop.top) * whole),
                                   Point(0), whole - 1.0);
    const Point end =
        glm::max(glm::round(Point(photo.crop.right, photo.crop.bottom) * whole), start + 1.0);
    return {start.x, start.y, end.x, end.y};
}

} // namespace

const StereoPair* Photo::pair() const
{
    if (!files.empty()) {
        return loaded.get();
    }
    if (isHandHeld) {
        constexpr SampleRig rig{.turn = {1.5, -4, 2}};
        static const StereoPair turned(renderSamplePair(rig).pictures,
                                       rig.focalLength / rig.size.y);
        return &turned;
    }
    static const StereoPair sample(renderSamplePair().pictures);
    return &sample;
}

bool Photo::readsAs(const Photo& other) const
{
    return files == other.files && isExchanged == other.isExchanged && packing == other.packing;
}

Alignment Photo::bestAlignment() const
{
    return calibration && calibration->alignment != Alignment() ? calibration->alignment
                                                                : pair()->rectification().alignment;
}

std::shared_ptr<const Measurement> Photo::measurement() const
{
    if (files.empty()) {
        pair()->measure(alignment);
    }
    return pair() != nullptr ? pair()->measurementFor(alignment) : nullptr;
}

std::optional<double> Photo::focalPixels() const
{
    if (calibration || files.empty()) {
        return calibration ? calibration->focalLength : SampleRig().focalLength;
    }

    return focalLength
               ? std::optional(*focalLength * glm::length(glm::dvec2(size)) / fullFrameDiagonal)
               : std::nullopt;
}

std::optional<Calibration> Photo::cameras() const
{
    const std::optional<double> focal = focalPixels();
    const std::optional<double> apart = files.empty() ? SampleRig().base : base;
    return calibration || !focal || !apart
               ? calibration
               : Calibration{*focal, inPixels(alignment.axis, size), 0, *apart};
}

bool Photo::keepsCrop() const
{
    constexpr double least = 8;
    const Rect wanted = cropInPixels(*this);
    const Rect kept = overlapOf(*this).intersection(wanted);
    return kept.width() >= std::min(least, wanted.width()) &&
           kept.height() >= std::min(least, wanted.height());
}

int Photo::shiftWithinCrop(int wanted) const
{
    Photo tried = *this;
    tried.shift = std::clamp(wanted, -largestShift(), largestShift());
    while (tried.shift != 0 && !tried.keepsCrop()) {
        tried.shift -= tried.shift > 0 ? 1 : -1;
    }
    return tried.shift;
}

Rect Photo::window() const
{
    // A loaded file may fail `keepsCrop`, though edits never do. The cropped-off area stays hidden.
    return keepsCrop() ? overlapOf(*this).intersection(cropInPixels(*this)) : cropInPixels(*this);
}

ColourImage Photo::withoutCropped(const ColourImage& picture, bool isRight) const
{
    const glm::dvec2 scale = glm::dvec2(size) / glm::dvec2(picture.size);
    // The bounds are the centres of the outermost kept pixels. An uncropped side has no bound.
    constexpr double far = 1e9;
    const Rect inner =
        cropInPixels(*this).grown(-(alignment.of(isRight) != Warp() ? 1.3 : 0.5) * scale.x);
    const Point low(crop.left > 0 ? inner.left - 0.5 : -far, crop.top > 0 ? inner.top - 0.5 : -far);
    const Point high(crop.right < 1 ? inner.right - 0.5 : far,
                     crop.bottom < 1 ? inner.bottom - 0.5 : far);

    const Warp& warp = alignment.of(isRight);
    const glm::dvec2 moved(isRight ? shift : 0, 0);

    ColourImage kept(picture.size);
    for (int y = 0; y < kept.size.y; ++y) {
        for (int x = 0; x < kept.size.x; ++x) {
            const glm::dvec2 taken = ((glm::dvec2(x, y) + 0.5) * scale) - 0.5;
            const glm::dvec2 shown = warp.aligned(taken, size) + moved;
            const glm::dvec2 cropped = glm::min(glm::max(shown, low), high);
            const glm::dvec2 inside =
                cropped == shown ? taken : warp.asTaken(cropped - moved, size);
            const glm::ivec2 pixel(glm::floor((inside + 0.5) / scale));
            // In the right picture, the shift may put the whole crop past an edge.
            const glm::ivec2 nearest = glm::clamp(pixel, glm::ivec2(0), picture.size - 1);
            kept.at(x, y) = picture.at(nearest.x, nearest.y);
        }
    }
    return kept;
}

ColourImage Photo::framed(const ColourImage& picture, bool isRight, glm::ivec2 wanted) const
{
    const Rect shown = window();
    const glm::dvec2 step = glm::dvec2(shown.width(), shown.height()) / glm::dvec2(wanted);
    return resampled(picture, wanted, [&](glm::dvec2 pixel) {
        const glm::dvec2 place = Point(shown.left, shown.top) + ((pixel + 0.5) * step) - 0.5;
        const glm::dvec2 taken =
            alignment.of(isRight).asTaken(place - glm::dvec2(isRight ? shift : 0, 0), size);
        return ((taken + 0.5) * glm::dvec2(picture.size) / glm::dvec2(size)) - 0.5;
    });
}

} // namespace parallax
