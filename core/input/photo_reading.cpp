#include "core/input/photo_reading.h"

#include "core/input/names.h"
#include "core/input/photo_names.h"
#include "core/input/typed_text.h"
#include "core/input/user_error.h"
#include "core/photo/heif_parts.h"
#include "core/photo/in_parallel.h"
#include "core/photo/jpeg_parts.h"
#include "core/photo/layout_finding.h"

#include <algorithm>

namespace parallax {
namespace {

bool hasSuffix(const NamedBytes& file, std::string_view suffix)
{
    return normalisedInput(file.name.substr(std::min(file.name.rfind('.'), file.name.size()))) ==
           suffix;
}

/// The pictures of a pair that are stored apart, and what is known of their cameras.
struct Viewpoints {
    std::vector<NamedBytes> pictures = {};
    std::optional<double> focalLength = std::nullopt;
    std::optional<double> base = std::nullopt;
    std::optional<double> convergence = std::nullopt;
};

/// Returns the two viewpoints of an MPO file or a spatial photograph, and none for any other file.
Viewpoints viewpointsIn(const NamedBytes& file, const PictureDecoder& decoder)
{
    using enum IndexedPicture::Kind;
    if (const std::optional<SpatialPhoto> spatial = spatialPhotoIn(file.bytes)) {
        return {{{file.name, file.bytes, spatial->items[0]},
                 {file.name, file.bytes, spatial->items[1]}},
                spatial->focalLength,
                spatial->base,
                0};
    }
    std::vector<IndexedPicture> pictures = indexedPicturesOf(file.bytes);
    if (std::ranges::count(pictures, Viewpoint, &IndexedPicture::kind) >= 2) {
        std::erase_if(pictures,
                      [](const IndexedPicture& picture) { return picture.kind != Viewpoint; });
        if (std::ranges::count(pictures, 0U, &IndexedPicture::viewpoint) == 0) {
            std::ranges::stable_sort(pictures, {}, &IndexedPicture::viewpoint);
        }
        // Each is measured from the base viewpoint. Some cameras give both pictures the same value.
        const auto between = [&](std::optional<double> IndexedPicture::* fact, double largest) {
            const double one = (pictures[0].*fact).value_or(0);
            const double other = (pictures[1].*fact).value_or(0);
            const double value = one == other ? one : other - one;
            return value != 0 && std::abs(value) < largest ? std::optional(value) : std::nullopt;
        };
        const std::optional<double> base = between(&IndexedPicture::baseline, 1e6);
        return {{{file.name, pictures[0].bytes}, {file.name, pictures[1].bytes}},
                std::nullopt,
                base ? std::optional(std::abs(*base)) : std::nullopt,
                between(&IndexedPicture::convergence, 45)};
    }
    // Some programs write a pair without marking its pictures as viewpoints. A phone's gain map
    // looks the same, but its file is not named ".mpo".
    const bool isUnnamedPair =
        hasSuffix(file, ".mpo") && pictures.size() == 2 && pictures[0].kind != Other &&
        pictures[1].kind != Other &&
        (!isWholeJpeg(pictures[1].bytes) || decoder.sizeOf({file.name, pictures[0].bytes}) ==
                                                decoder.sizeOf({file.name, pictures[1].bytes}));
    return isUnnamedPair
               ? Viewpoints{{{file.name, pictures[0].bytes}, {file.name, pictures[1].bytes}}}
               : Viewpoints();
}

/// A picture that has been validated but not yet decoded.
struct StoredPicture {
    NamedBytes file;
    glm::ivec2 size;
    Exif exif;

    [[nodiscard]] glm::ivec2 turned(glm::ivec2 stored) const
    {
        return exif.orientation.value_or(1) >= 5 ? glm::ivec2(stored.y, stored.x) : stored;
    }

    [[nodiscard]] ColourImage upright(glm::ivec2 wanted, const PictureDecoder& decoder) const
    {
        std::optional<ColourImage> image = decoder.decode(file, turned(wanted));
        if (!image) {
            throw BadInput(
                phrase("%1 is cut off or damaged. Copy it from the camera again.").with(file.name));
        }
        return turnedUpright(std::move(*image), exif.orientation.value_or(1));
    }
};

StoredPicture inspected(const NamedBytes& file, bool mustBeJpeg, const PictureDecoder& decoder)
{
    if (const std::optional<Message> reason = whyUnreadable(file.name, file.bytes)) {
        throw BadInput(*reason);
    }
    if ((mustBeJpeg || isJpeg(file.bytes)) && !isWholeJpeg(file.bytes)) {
        throw BadInput(
            phrase("%1 is cut off or damaged. Copy it from the camera again.").with(file.name));
    }
    const std::optional<glm::ivec2> size = decoder.sizeOf(file);
    if (!size && isHeif(file.bytes)) {
        throw BadInput(
            phrase("%1 is cut off or damaged. Copy it from the camera again.").with(file.name));
    }
    if (!size) {
        throw BadInput(
            phrase("%1 is no picture that can be read. Save it as JPEG or PNG.").with(file.name));
    }
    if (static_cast<double>(size->x) * size->y > mostMegapixels * 1e6) {
        throw BadInput(phrase("%1 has %2 pixels, which is past the limit of %3 megapixels.")
                           .with(file.name)
                           .with(sizeText(*size))
                           .with(std::to_string(mostMegapixels)));
    }
    return {file, *size, exifOf(file.bytes, glm::length(glm::dvec2(*size)))};
}

struct ReadPair {
    std::array<ColourImage, 2> pictures;
    glm::ivec2 size{0};
    std::optional<double> focalLength = std::nullopt;
    std::optional<Packing> packing = std::nullopt;
    std::optional<double> base = std::nullopt;
    std::optional<double> convergence = std::nullopt;
};

glm::ivec2 reducedSize(glm::ivec2 size, int longestSide, const NamedBytes& file)
{
    constexpr int shortestSide = 16;
    const glm::ivec2 kept =
        glm::round(glm::dvec2(size) *
                   std::min(1.0, static_cast<double>(longestSide) / std::max({size.x, size.y, 1})));
    if (std::min(kept.x, kept.y) < shortestSide) {
        throw BadInput(phrase("%1 is too small or too narrow: it has %2 pixels an eye.")
                           .with(file.name)
                           .with(sizeText(size)));
    }
    return kept;
}

bool isRightFirstByName(const NamedBytes& file)
{
    return hasSuffix(file, ".jps") || hasSuffix(file, ".pns");
}

Packing inEyeOrder(Packing packing, bool isRightFirst)
{
    if (isRightFirst) {
        std::swap(packing.frames[0], packing.frames[1]);
    }
    return packing;
}

/// Finds where the eyes are in `picture`, a copy of the file's picture of the size `whole`.
Packing packingOf(const NamedBytes& file, const ColourImage& picture, glm::ivec2 whole,
                  std::optional<PairLayout> layout)
{
    const std::optional<StatedPacking> stated = statedPackingOf(file.bytes);
    const bool isRightFirst = stated ? stated->isRightFirst : isRightFirstByName(file);
    if (stated && layout.value_or(stated->layout) == stated->layout) {
        const int padding = stated->isPadded ? 15 - ((whole.x - 1) % 16) : 0;
        return inEyeOrder(
            halvesOf(Rect::at({0, 0}, whole), stated->layout, padding <= 7 ? padding : 0),
            isRightFirst);
    }
    if (layout) {
        return inEyeOrder(packingAs(*layout, picture, whole), isRightFirst);
    }
    const std::optional<Packing> found =
        findPacking(picture, whole, isRightFirst ? false : nameSaysSqueezed(file.name));
    if (!found && !isRightFirst) {
        throw NotAPair(phrase("%1 is a single picture: its halves do not show one scene. Open "
                              "a stereo file, or the left and the right picture together.")
                           .with(file.name));
    }
    return inEyeOrder(found.value_or(halvesOf(Rect::at({0, 0}, whole), PairLayout::SideBySide)),
                      isRightFirst);
}

/// How to read a photograph's files.
struct Reading {
    int longestSide;
    bool isNew = false; ///< The layout is still to be found, unless `layout` gives it.
    std::optional<PairLayout> layout = std::nullopt;
};

ReadPair readPacked(const NamedBytes& file, std::optional<Packing> packing,
                    const PictureDecoder& decoder, const Reading& reading)
{
    if (!isWholeJpeg(file.bytes) && !indexedPicturesOf(file.bytes).empty()) {
        throw BadInput(phrase("%1 is a single picture, and no stereo pair: its index names no "
                              "second viewpoint. It is cut off, too.")
                           .with(file.name));
    }
    const StoredPicture stored = inspected(file, false, decoder);
    const glm::ivec2 whole = stored.turned(stored.size);
    const Packing halves = inEyeOrder(halvesOf(Rect::at({0, 0}, whole), PairLayout::SideBySide),
                                      isRightFirstByName(file));
    reducedSize(halves.eyeSize(), reading.longestSide, file);
    const double scale = reading.longestSide > workingSide
                             ? 1
                             : std::min(1.0, 2.0 * workingSide / std::max(whole.x, whole.y));
    const ColourImage both = stored.upright(glm::round(glm::dvec2(whole) * scale), decoder);
    const Packing used =
        reading.isNew ? packingOf(file, both, whole, reading.layout) : packing.value_or(halves);
    const glm::ivec2 kept = reducedSize(used.eyeSize(), reading.longestSide, file);
    // The focal length of a scan is the scanner's.
    return {{used.eyeFrom(both, whole, false, kept), used.eyeFrom(both, whole, true, kept)},
            used.eyeSize(),
            used.layout == PairLayout::Card ? std::nullopt : stored.exif.focalLength,
            reading.isNew ? used : packing};
}

ReadPair readApart(std::span<const NamedBytes> files, bool areOfOneFile,
                   const PictureDecoder& decoder, int longestSide)
{
    const bool isMpo = areOfOneFile && !isHeif(files[0].bytes);
    const StoredPicture left = inspected(files[0], isMpo, decoder);
    StoredPicture right = inspected(files[1], isMpo, decoder);
    if (areOfOneFile && !right.exif.orientation) {
        right.exif.orientation = left.exif.orientation;
    }
    const glm::ivec2 size = left.turned(left.size);
    if (size != right.turned(right.size)) {
        throw BadInput(phrase("The two pictures differ in size: the left has %1 pixels and the "
                              "right %2. Give them one size.")
                           .with(sizeText(size))
                           .with(sizeText(right.turned(right.size))));
    }
    const glm::ivec2 kept = reducedSize(size, longestSide, files[0]);
    ReadPair read{{}, size, left.exif.focalLength};
    inParallel(2, [&](int eye) {
        read.pictures.at(static_cast<std::size_t>(eye)) =
            (eye == 0 ? left : right).upright(kept, decoder);
    });
    return read;
}

ReadPair readPair(const Photo& photo, std::span<const NamedBytes> files,
                  const PictureDecoder& decoder, const Reading& reading)
{
    const Viewpoints views = files.size() == 1 ? viewpointsIn(files[0], decoder) : Viewpoints();
    const bool areOfOneFile = !views.pictures.empty();
    ReadPair read = files.size() == 1 && !areOfOneFile
                        ? readPacked(files[0], photo.packing, decoder, reading)
                        : readApart(areOfOneFile ? views.pictures : files, areOfOneFile, decoder,
                                    reading.longestSide);
    if (photo.isExchanged) {
        std::swap(read.pictures[0], read.pictures[1]);
    }
    read.focalLength = views.focalLength ? views.focalLength : read.focalLength;
    read.base = views.base;
    read.convergence = views.convergence;
    return read;
}

std::shared_ptr<const StereoPair> loadedPair(const Photo& photo, ReadPair& read)
{
    const std::optional<double> focal = photo.focalPixels();
    return std::make_shared<const StereoPair>(
        std::move(read.pictures), focal ? std::optional(*focal / photo.size.y) : std::nullopt);
}

} // namespace

PairLayout parsePairLayout(std::string_view id)
{
    return static_cast<PairLayout>(
        indexOfName(phrase("layout"), id, {pairLayoutIds.begin(), pairLayoutIds.end()}));
}

Message nameOf(PairLayout layout)
{
    return std::array{phrase("Side by side"), phrase("Side by side, half width"),
                      phrase("Top and bottom"), phrase("Top and bottom, half height"),
                      phrase("A stereo card")}
        .at(static_cast<std::size_t>(layout));
}

ColourImage wholePictureOf(const NamedBytes& file, const PictureDecoder& decoder)
{
    const StoredPicture stored = inspected(file, false, decoder);
    return stored.upright(stored.turned(stored.size), decoder);
}

std::string sizeText(glm::dvec2 size)
{
    return formatLiteral(size.x, 9) + "×" + formatLiteral(size.y, 9);
}

Photo openedPhoto(Photo photo, std::span<const NamedBytes> files, const PictureDecoder& decoder,
                  std::optional<PairLayout> layout)
{
    ReadPair read = readPair(photo, files, decoder, {workingSide, true, layout});
    if (layout && !read.packing) {
        throw BadInput(phrase("A layout is for a single picture that holds both eyes. These two "
                              "eyes are stored apart."));
    }
    photo.size = read.size;
    photo.packing = read.packing;
    photo.focalLength = photo.focalLength ? photo.focalLength : read.focalLength;
    photo.base = photo.base ? photo.base : read.base;
    photo.convergence = photo.convergence ? photo.convergence : read.convergence;
    photo.loaded = loadedPair(photo, read);
    photo.alignment = photo.bestAlignment();
    return photo;
}

Photo reloadedPhoto(Photo photo, std::span<const NamedBytes> files, const PictureDecoder& decoder)
{
    // A file that was written by hand may name the pictures and nothing else.
    ReadPair read = readPair(photo, files, decoder,
                             {workingSide, photo.size == glm::ivec2(0) && !photo.packing});
    photo.packing = read.packing;
    // An embedded photograph has been scaled down, so it keeps its saved size and measurements.
    if (photo.size == glm::ivec2(0)) {
        photo.size = read.size;
    } else if (read.size != photo.size && !photo.files.front().data) {
        throw BadInput(
            phrase("%1 now has %2 pixels an eye, and had %3 when this was saved. Open it afresh.")
                .with(files[0].name)
                .with(sizeText(read.size))
                .with(sizeText(photo.size)));
    }
    photo.loaded = loadedPair(photo, read);
    return photo;
}

std::array<ColourImage, 2> fullPicturesOf(const Photo& photo, std::span<const NamedBytes> files,
                                          const PictureDecoder& decoder)
{
    return readPair(photo, files, decoder, {std::max(photo.size.x, photo.size.y)}).pictures;
}

} // namespace parallax
