#pragma once

#include "core/input/user_error.h"
#include "core/photo/photo.h"

#include <span>
#include <string_view>

namespace parallax {

inline constexpr int photoLimitMiB = 256;
inline constexpr int mostMegapixels = 64; ///< The limit for each picture in a file.

/// A file's name and contents. The name determines the file's type, and appears in messages.
struct NamedBytes {
    std::string name;
    std::string_view bytes;
    std::uint32_t item = 0; ///< The id of a picture in a HEIF file, or 0 for its main one.
};

/// The front end's callbacks for reading a picture file. Neither applies the Exif orientation, and
/// both may be called from several threads at once.
struct PictureDecoder {
    /// Returns the picture's size, or nothing if the bytes are not a picture.
    std::function<std::optional<glm::ivec2>(const NamedBytes& file)> sizeOf;
    /// Decodes the picture, scaled down to `size`. Returns nothing if the file is damaged.
    std::function<std::optional<ColourImage>(const NamedBytes& file, glm::ivec2 size)> decode;
};

/// No layout was found in which a single picture shows one scene twice. The user may still state
/// one.
class NotAPair : public BadInput {
public:
    using BadInput::BadInput;
};

Message nameOf(PairLayout layout);
/// Throws `BadInput` unless `id` is one of `pairLayoutIds`.
PairLayout parsePairLayout(std::string_view id);

// These functions throw `BadInput` if they fail. `files` holds the contents of `photo.files`.

/// Loads a photograph for the first time: finds its layout unless one is given, reads its size and
/// what its files say of the cameras, and aligns its pictures.
Photo openedPhoto(Photo photo, std::span<const NamedBytes> files, const PictureDecoder& decoder,
                  std::optional<PairLayout> layout = std::nullopt);
/// Loads the pictures of a photograph whose settings were saved earlier.
Photo reloadedPhoto(Photo photo, std::span<const NamedBytes> files, const PictureDecoder& decoder);
/// Decodes the left and right pictures at full size and without alignment, for saving.
std::array<ColourImage, 2> fullPicturesOf(const Photo& photo, std::span<const NamedBytes> files,
                                          const PictureDecoder& decoder);

/// Decodes one picture at its full size. Throws `BadInput`.
ColourImage wholePictureOf(const NamedBytes& file, const PictureDecoder& decoder);

/// Formats a size as "640×480".
std::string sizeText(glm::dvec2 size);

} // namespace parallax
