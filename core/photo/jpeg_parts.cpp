#include "core/photo/jpeg_parts.h"
#include "core/photo/full_frame.h"
#include "core/photo/heif_parts.h"
#include "core/photo/jpeg_tags.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

using namespace jpeg;

constexpr int startOfScan = 0xda;

struct JpegSegment {
    int marker;
    std::size_t start; ///< The offset of `content` in the file.
    std::string_view content;
};

/// Returns the file's segments, up to and including the header of the first scan.
std::vector<JpegSegment> segmentsOf(std::string_view file)
{
    const auto byte = [&](std::size_t place) { return static_cast<unsigned char>(file[place]); };
    std::vector<JpegSegment> segments;
    std::size_t place = 2;
    while (isJpeg(file) && place + 4 <= file.size() &&
           (segments.empty() || segments.back().marker != startOfScan)) {
        if (byte(place) != 0xff || byte(place + 1) == 0xff) { // Skip padding.
            ++place;
            continue;
        }
        const std::size_t length = std::max(2U, (byte(place + 2) * 256U) + byte(place + 3));
        segments.push_back({byte(place + 1), place + 4, file.substr(place + 4, length - 2)});
        place += 2 + length;
    }
    return segments;
}

/// Reads TIFF directories in either byte order. Missing or out-of-range values read as 0.
struct Tiff {
    std::string_view bytes;

    [[nodiscard]] std::uint32_t number(std::size_t place, std::size_t size) const
    {
        std::uint32_t value = 0;
        for (std::size_t index = 0;
             place <= bytes.size() && size <= bytes.size() - place && index < size; ++index) {
            value = (value << 8U) |
                    static_cast<unsigned char>(
                        bytes[place + (bytes.starts_with("II") ? size - 1 - index : index)]);
        }
        return value;
    }

    [[nodiscard]] std::size_t firstDirectory() const { return number(4, 4); }
    [[nodiscard]] std::size_t nextDirectory(std::size_t directory) const
    {
        return number(directory + 2 + (std::size_t{12} * number(directory, 2)), 4);
    }

    [[nodiscard]] std::optional<std::size_t> field(std::size_t directory, std::uint32_t tag) const
    {
        for (std::size_t index = 0; directory != 0 && index < number(directory, 2); ++index) {
            if (number(directory + 2 + (12 * index), 2) == tag) {
                return directory + 2 + (12 * index);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::uint32_t whole(std::size_t directory, std::uint32_t tag) const
    {
        const std::optional<std::size_t> place = field(directory, tag);
        return place ? number(*place + 8, number(*place + 2, 2) == 3 ? 2 : 4) : 0;
    }

    [[nodiscard]] double ratio(std::size_t directory, std::uint32_t tag) const
    {
        const std::size_t place = whole(directory, tag);
        return place == 0 ? 0 : number(place, 4) / std::max<double>(number(place + 4, 4), 1);
    }
};

/// Returns a ratio of an MPO's attributes. The standard writes one that is unknown with all bits
/// set.
std::optional<double> attributeOf(const Tiff& tiff, std::size_t directory, std::uint32_t tag)
{
    const std::size_t place = tiff.whole(directory, tag);
    const std::uint32_t below = tiff.number(place + 4, 4);
    if (place == 0 || below == 0 || below == unknownValue) {
        return std::nullopt;
    }
    const std::uint32_t above = tiff.number(place, 4);
    return (tag == convergenceTag ? static_cast<double>(static_cast<std::int32_t>(above)) : above) /
           below;
}

/// Returns the rest of a PNG file from the content of a chunk that comes before its pixels.
std::string_view fromChunk(std::string_view file, std::string_view type)
{
    for (std::size_t place = 8;
         isPng(file) && place + 8 <= file.size() && file.substr(place + 4, 4) != "IDAT";) {
        if (file.substr(place + 4, 4) == type) {
            return file.substr(place + 8);
        }
        place += 12 + std::min<std::size_t>(Tiff{file}.number(place, 4), file.size());
    }
    return {};
}

std::string_view exifDataIn(std::string_view file)
{
    if (isHeif(file)) {
        const std::size_t start = std::min(file.find(std::string(exifName) + "MM"),
                                           file.find(std::string(exifName) + "II"));
        return start == std::string_view::npos ? "" : file.substr(start + exifName.size());
    }
    return isJpeg(file) ? segmentNamed(file, applicationOne, exifName) : fromChunk(file, "eXIf");
}

} // namespace

std::string_view segmentNamed(std::string_view file, int marker, std::string_view name)
{
    for (const JpegSegment& segment : segmentsOf(file)) {
        if (segment.marker == marker && segment.content.starts_with(name)) {
            return segment.content.substr(name.size());
        }
    }
    return {};
}

std::string_view afterJpegHeader(std::string_view file)
{
    const JpegSegment first = segmentsOf(file).at(0);
    return file.substr(first.marker == 0xe0 ? first.start + first.content.size() : 2);
}

std::optional<StatedPacking> statedPackingOf(std::string_view file)
{
    using enum PairLayout;
    if (const std::string_view mode = fromChunk(file, "sTER"); !mode.empty()) {
        return StatedPacking{SideBySide, mode[0] == 0, true};
    }
    // A length of two bytes is followed by the separation, the flags, the layout and the type.
    const std::string_view descriptor = segmentNamed(file, applicationThree, descriptorName);
    if (descriptor.size() < 6 || descriptor[5] != 1 || (descriptor[4] != 2 && descriptor[4] != 3)) {
        return std::nullopt;
    }
    const auto has = [&](int flag) { return (descriptor[3] & flag) != 0; };
    const PairLayout beside = has(2) ? SideBySideHalf : SideBySide;
    const PairLayout stacked = has(1) ? TopBottomHalf : TopBottom;
    return StatedPacking{descriptor[4] == 2 ? beside : stacked, !has(4)};
}

bool isPng(std::string_view file)
{
    return file.starts_with("\x89PNG");
}

bool isJpeg(std::string_view file)
{
    return file.starts_with("\xff\xd8\xff");
}

bool isWholeJpeg(std::string_view file)
{
    // A thumbnail also has an end marker, so the search starts at the main picture's scan.
    const std::vector<JpegSegment> segments = segmentsOf(file);
    return !segments.empty() && segments.back().marker == startOfScan &&
           file.find("\xff\xd9", segments.back().start) != std::string_view::npos;
}

Exif exifOf(std::string_view file, double diagonal)
{
    const Tiff tiff{exifDataIn(file)};
    Exif exif;
    if (const std::uint32_t orientation = tiff.whole(tiff.firstDirectory(), orientationTag);
        orientation >= 1 && orientation <= 8 &&
        !isHeif(file)) { // Its decoder turns a HEIF upright.
        exif.orientation = static_cast<int>(orientation);
    }
    const std::size_t camera = tiff.whole(tiff.firstDirectory(), exifDirectoryTag);
    double millimetres = tiff.whole(camera, equivalentLengthTag);
    if (const double density = tiff.ratio(camera, 0xa20e); millimetres == 0 && density > 0) {
        // Compute the equivalent focal length from the real one and the sensor's pixel density.
        const std::uint32_t unit = tiff.whole(camera, 0xa210);
        const double taken = std::hypot(tiff.whole(camera, 0xa002), tiff.whole(camera, 0xa003));
        const double unlessInch = unit == 3 ? 10 : 1;
        const double sensor =
            (taken > 0 ? taken : diagonal) * (unit <= 2 ? 25.4 : unlessInch) / density;
        // A diagonal under 7 mm means that the picture was downscaled but kept the old density.
        millimetres =
            sensor < 7 ? 0 : tiff.ratio(camera, 0x920a) * 1000 * fullFrameDiagonal / sensor;
    }
    exif.focalLength = millimetres >= 4 && millimetres <= 2000
                           ? std::optional(std::round(10 * millimetres) / 1e4)
                           : std::nullopt;
    return exif;
}

std::vector<IndexedPicture> indexedPicturesOf(std::string_view file)
{
    using enum IndexedPicture::Kind;
    constexpr std::size_t mostPictures = 64;
    const Tiff tiff{segmentNamed(file, applicationTwo, indexName)};
    const std::optional<std::size_t> field = tiff.field(tiff.firstDirectory(), entriesTag);
    std::vector<IndexedPicture> pictures;
    for (std::size_t index = 0;
         field && index < std::min<std::size_t>(tiff.number(*field + 4, 4) / 16, mostPictures);
         ++index) {
        const std::size_t entry = tiff.number(*field + 8, 4) + (16 * index);
        const std::uint32_t type = tiff.number(entry, 4) & 0xffffffU;
        const std::uint64_t start =
            index == 0 ? 0
                       : static_cast<std::uint64_t>(tiff.bytes.data() - file.data()) +
                             tiff.number(entry + 8, 4);
        // Editors leave stale sizes in the index, so take everything up to the end of the file.
        const std::string_view bytes =
            file.substr(static_cast<std::size_t>(std::min<std::uint64_t>(start, file.size())));
        const Tiff own{segmentNamed(bytes, applicationTwo, indexName)};
        const std::size_t attributes =
            index == 0 ? own.nextDirectory(own.firstDirectory()) : own.firstDirectory();
        const IndexedPicture::Kind unlessViewpoint =
            type == 0 || type == 0x030000 ? Unnamed : Other;
        pictures.push_back({type == disparityType ? Viewpoint : unlessViewpoint, bytes,
                            own.whole(attributes, viewpointTag),
                            attributeOf(own, attributes, convergenceTag),
                            attributeOf(own, attributes, baselineTag)});
    }
    return pictures;
}

} // namespace parallax
