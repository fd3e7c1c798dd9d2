#pragma once

#include "app/web/bridge/protocol.h"

namespace parallax::web {

/// A photograph's file as the page holds it.
struct PhotoData {
    std::string path;
    std::string data; ///< A data URL. It is empty for a file that is only on the desktop's disk.
};
RECORD(PhotoData, path, data);

/// The one or two files that the reader chose, whose paths are bare names. The page has turned a
/// HEIC into JPEG, and adds what that file said of its cameras.
struct PhotoFiles {
    std::vector<PhotoData> files;
    std::optional<double> focalLength;
    std::optional<double> base;
};
RECORD(PhotoFiles, files, focalLength, base);

struct HeifFacts {
    std::vector<std::uint32_t>
        items; ///< The left and the right picture, if it is a spatial photograph.
    std::optional<double> focalLength;
    std::optional<double> base;
    int mostMegapixels;
};
RECORD(HeifFacts, items, focalLength, base, mostMegapixels);

/// Returns nothing unless the data URL is of a HEIF file.
std::optional<HeifFacts> heifFactsOf(const std::string& data);

// These two throw `BadInput`. A layout is given by its place in `PairLayout`.
Photo photoFrom(const PhotoFiles& chosen, std::optional<std::size_t> layout);
Photo withLayout(const Photo& photo, std::size_t layout);

/// Decodes each file, with the left eye's first if their names say which that is. Throws
/// `BadInput`.
std::vector<ColourImage> picturesFrom(const PhotoFiles& chosen);

/// Returns the names of the layouts if the files cannot be opened without one, and otherwise none.
std::vector<std::string> layoutsToOffer(const PhotoFiles& chosen, const Wording& wording);
/// Returns the photograph with its pictures decoded, if it carries its files and they can be read.
Photo withPicturesRead(const Photo& photo);
/// Applies `withPicturesRead` to every photograph of a document.
Document withPhotosRead(Document document);

/// Measures the setup's photograph for about 50 ms more, and returns the fraction that is done, or
/// nothing once it has finished. If `isWanted` is false, the work so far is dropped.
std::optional<double> measureOn(const Setup& setup, bool isWanted);

} // namespace parallax::web
