#pragma once

#include "core/photo/packing.h"
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parallax {

// These functions read and write JPEG metadata. None of them reads past the bytes it is given.

bool isJpeg(std::string_view file);
bool isPng(std::string_view file);
/// Returns whether the file is a JPEG that has its end marker, and so is not truncated.
bool isWholeJpeg(std::string_view file);

struct Exif {
    std::optional<int> orientation = std::nullopt;
    /// The equivalent focal length for a 36×24 mm frame, in metres.
    std::optional<double> focalLength = std::nullopt;
};

/// Reads the Exif data of a JPEG, PNG or HEIF file. `diagonal` is the picture's diagonal, in
/// pixels.
Exif exifOf(std::string_view file, double diagonal);

/// An entry in the index of a multi-picture (MPO) file, as defined by CIPA DC-007.
struct IndexedPicture {
    enum class Kind {
        Viewpoint, ///< One view of a stereo set.
        Unnamed,   ///< A main picture, or a picture of no stated kind, such as a gain map.
        Other,     ///< A preview, or a part of a panorama.
    };
    Kind kind;
    std::string_view bytes;      ///< The bytes from the picture's start to the end of the file.
    std::uint32_t viewpoint = 0; ///< The number of the view from the left, or 0 if not given.
    std::optional<double> convergence =
        std::nullopt;                              ///< Its angle to the base viewpoint, in degrees.
    std::optional<double> baseline = std::nullopt; ///< Its distance from that viewpoint, in metres.
};

/// Returns the pictures in the file's index, or an empty list if there is no index.
std::vector<IndexedPicture> indexedPicturesOf(std::string_view file);

/// What a JPS descriptor or a PNG's sTER chunk says about the picture.
struct StatedPacking {
    PairLayout layout;
    bool isRightFirst;
    bool isPadded = false; ///< The second picture starts at a multiple of eight columns.
};

std::optional<StatedPacking> statedPackingOf(std::string_view file);

/// Returns the content of a segment of a JPEG file after its name, or nothing if there is none.
std::string_view segmentNamed(std::string_view file, int marker, std::string_view name);

/// Returns the file without its start marker and its JFIF segment, if it has one.
std::string_view afterJpegHeader(std::string_view file);

} // namespace parallax
