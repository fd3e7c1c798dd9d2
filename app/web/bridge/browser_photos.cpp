#include "app/web/bridge/browser_photos.h"

#include "app/web/bridge/host.h"
#include "core/input/photo_names.h"
#include "core/input/photo_reading.h"
#include "core/input/screenshot_reading.h"
#include "core/input/user_error.h"
#include "core/photo/heif_parts.h"
#include "core/photo/jpeg_parts.h"
#include "core/scene/photo_scene.h"
#include "core/words/digest.h"
#include "core/workspace/photo_edits.h"

#include <chrono>
#include <cstring>
#include <stb/stb_image.h>

namespace parallax::web {
namespace {

const stbi_uc* startOf(std::string_view bytes)
{
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

std::optional<glm::ivec2> storedSizeOf(const NamedBytes& file)
{
    const std::string_view bytes = file.bytes;
    glm::ivec2 size(0);
    return stbi_info_from_memory(startOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                                 nullptr) != 0
               ? std::optional(size)
               : std::nullopt;
}

std::optional<ColourImage> decodedAt(const NamedBytes& file, glm::ivec2 size)
{
    const std::string_view bytes = file.bytes;
    glm::ivec2 stored(0);
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(startOf(bytes), static_cast<int>(bytes.size()), &stored.x, &stored.y,
                              &channels, 4),
        stbi_image_free);
    if (!pixels) {
        return std::nullopt;
    }
    ColourImage image(stored);
    std::memcpy(&image.values.front().r, pixels.get(), image.values.size() * sizeof(glm::u8vec4));
    for (glm::u8vec4& colour : image.values) {
        colour.a = 255;
    }
    return resized(image, size);
}

std::string bytesOfData(const std::string& data)
{
    // The buffer is long enough, because base 64 is longer than the bytes it encodes.
    std::string bytes(data.size(), '\0');
    bytes.resize(host::unpack(data, reinterpret_cast<std::uintptr_t>(bytes.data())));
    return bytes;
}

template <typename Read> Photo withBytesOf(const Photo& photo, Read read)
{
    std::array<std::string, 2> contents;
    std::vector<NamedBytes> files;
    for (const PhotoFile& file : photo.files) {
        std::string& bytes = contents.at(files.size());
        bytes = file.data ? bytesOfData(*file.data) : "";
        files.push_back({file.name(), bytes});
    }
    return read(photo, files, PictureDecoder{storedSizeOf, decodedAt});
}

std::vector<PhotoData> leftFirst(std::vector<PhotoData> files)
{
    if (files.size() == 2 && namesSayLeftFirst(files[0].path, files[1].path) == false) {
        std::swap(files[0], files[1]);
    }
    return files;
}

Photo openedAs(const Photo& photo, std::optional<std::size_t> layout)
{
    const std::optional<PairLayout> stated =
        layout ? std::optional(parsePairLayout(pairLayoutIds.at(*layout))) : std::nullopt;
    return withBytesOf(photo, [stated](const auto&... all) { return openedPhoto(all..., stated); });
}

} // namespace

std::optional<HeifFacts> heifFactsOf(const std::string& data)
{
    const std::string bytes = bytesOfData(data);
    if (const std::optional<SpatialPhoto> spatial = spatialPhotoIn(bytes)) {
        return HeifFacts{{spatial->items[0], spatial->items[1]},
                         spatial->focalLength,
                         spatial->base,
                         mostMegapixels};
    }
    return isHeif(bytes)
               ? std::optional(HeifFacts{{}, exifOf(bytes, 0).focalLength, {}, mostMegapixels})
               : std::nullopt;
}

Photo withLayout(const Photo& photo, std::size_t layout)
{
    return openedAs({.files = photo.files, .isExchanged = photo.isExchanged}, layout);
}

std::vector<std::string> layoutsToOffer(const PhotoFiles& chosen, const Wording& wording)
{
    std::vector<std::string> names;
    try {
        photoFrom(chosen, std::nullopt);
    } catch (const BadInput& error) {
        while (dynamic_cast<const NotAPair*>(&error) != nullptr &&
               names.size() < pairLayoutIds.size()) {
            names.push_back(wording.plain(nameOf(static_cast<PairLayout>(names.size()))));
        }
    }
    return names;
}

Photo photoFrom(const PhotoFiles& chosen, std::optional<std::size_t> layout)
{
    Photo photo{.focalLength = chosen.focalLength,
                .base = chosen.base,
                .convergence = chosen.base ? std::optional(0.0) : std::nullopt};
    for (const auto& [name, data] : leftFirst(chosen.files)) {
        // Two files of one name may differ.
        photo.files.push_back({std::string(carriedPrefix) + digestOf(data) + '/' + name,
                               std::make_shared<const std::string>(data)});
    }
    return openedAs(photo, layout);
}

std::vector<ColourImage> picturesFrom(const PhotoFiles& chosen)
{
    checkPictureCount(chosen.files.size());
    std::vector<ColourImage> pictures;
    for (const auto& [name, data] : leftFirst(chosen.files)) {
        pictures.push_back(wholePictureOf({name, bytesOfData(data)}, {storedSizeOf, decodedAt}));
    }
    return pictures;
}

Photo withPicturesRead(const Photo& photo)
{
    try {
        return withBytesOf(photo, reloadedPhoto);
    } catch (const BadInput&) {
        return photo; // The photograph's verdict will say that it could not be read.
    }
}

Document withPhotosRead(Document document)
{
    attachPhotos(document, withPicturesRead);
    return document;
}

PhotoPixels photoPixelsOf(const PhotoImage& image)
{
    static std::map<Eye, std::pair<std::optional<PhotoImage>, ColourImage>> latest;
    auto& [source, pixels] = latest[image.eye];
    if (source != image) {
        source = image;
        pixels = image.pixels();
    }
    return {reinterpret_cast<std::uintptr_t>(pixels.values.data())};
}

std::optional<double> measureOn(const Setup& setup, bool isWanted)
{
    struct Job {
        std::shared_ptr<const StereoPair> pair;
        Alignment alignment;
        std::function<bool(const TaskProgress&)> goOn;
    };
    static Job job;
    const Photo& photo = setup.scene.photo;
    if (job.pair != photo.loaded || job.alignment != photo.alignment) {
        job = {};
    }
    if (isWanted && specOf(setup.scene).isPhoto() && awaitsMeasuring(setup)) {
        if (!job.pair) {
            job = {photo.loaded, photo.alignment, photo.loaded->measuring(photo.alignment)};
        }
        const auto pause = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
        double done = 0;
        if (!job.goOn([&](double share) {
                done = share;
                return std::chrono::steady_clock::now() < pause;
            })) {
            return done;
        }
    }
    job = {};
    return {};
}

} // namespace parallax::web
