#include "core/photo/heif_parts.h"
#include "core/photo/full_frame.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace parallax {
namespace {

using namespace std::string_view_literals;

/// Reads big-endian numbers one after another. Past the end, they read as 0.
struct NumberReader {
    std::string_view rest;

    std::uint32_t take(std::size_t size)
    {
        std::uint32_t value = 0;
        for (const char byte : rest.substr(0, size)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        skip(size);
        return value;
    }

    NumberReader& skip(std::size_t size)
    {
        rest.remove_prefix(std::min(size, rest.size()));
        return *this;
    }
};

struct HeifBox {
    std::string_view type; ///< Four letters, or the sixteen bytes of a UUID.
    std::string_view content;
};

std::vector<HeifBox> boxesIn(std::string_view bytes)
{
    std::vector<HeifBox> boxes;
    constexpr std::size_t mostBoxes = 10000;
    while (bytes.size() >= 8 && boxes.size() < mostBoxes) {
        NumberReader reader{bytes};
        std::size_t size = reader.take(4);
        std::string_view type = reader.rest.substr(0, 4);
        reader.skip(4);
        size = size == 1 ? reader.skip(4).take(4) : size; // No file that we open reaches 4 GiB.
        size = size == 0 ? bytes.size() : std::min(size, bytes.size());
        if (type == "uuid") {
            type = reader.rest.substr(0, 16);
            reader.skip(16);
        }
        const std::size_t header = bytes.size() - reader.rest.size();
        if (size < header) {
            break;
        }
        boxes.push_back({type, reader.rest.substr(0, size - header)});
        bytes.remove_prefix(size);
    }
    return boxes;
}

std::string_view contentOf(const std::vector<HeifBox>& boxes, std::string_view type,
                           std::string_view uuid = "none")
{
    const auto found = std::ranges::find_if(
        boxes, [&](const HeifBox& box) { return box.type == type || box.type == uuid; });
    return found == boxes.end() ? std::string_view() : found->content;
}

std::vector<HeifBox> propertiesOf(std::uint32_t item, const std::vector<HeifBox>& meta)
{
    const std::vector<HeifBox> lists = boxesIn(contentOf(meta, "iprp"));
    const std::vector<HeifBox> all = boxesIn(contentOf(lists, "ipco"));
    NumberReader links{contentOf(lists, "ipma")};
    const std::size_t idSize = links.take(1) < 1 ? 2 : 4;
    const bool isWide = (links.take(3) & 1U) != 0;
    links.skip(4);
    std::vector<HeifBox> own;
    while (!links.rest.empty()) {
        const std::uint32_t id = links.take(idSize);
        for (std::uint32_t count = links.take(1); count > 0; --count) {
            // The highest bit marks an essential property. The rest counts from 1.
            const std::uint32_t index = isWide ? links.take(2) & 0x7fffU : links.take(1) & 0x7fU;
            if (id == item && index >= 1 && index <= all.size()) {
                own.push_back(all[index - 1]);
            }
        }
    }
    return own;
}

// Apple marks the cameras' properties with UUIDs, from before they had names in the standard.
constexpr std::string_view intrinsicsUuid =
    "\x22\xcc\x04\xc7\xd6\xd9\x4e\x07\x9d\x90\x4e\xb6\xec\xba\xf3\xa3"sv;
constexpr std::string_view extrinsicsUuid =
    "\x43\x63\xe9\x14\x5b\x7d\x4a\xab\x97\xae\xbe\xa6\x98\x03\xb4\x34"sv;

std::optional<double> focalLengthIn(const std::vector<HeifBox>& properties)
{
    NumberReader extent{contentOf(properties, "ispe")};
    const double width = extent.skip(4).take(4);
    const double height = extent.take(4);
    NumberReader lens{contentOf(properties, "cmin", intrinsicsUuid)};
    const auto shift = static_cast<int>((lens.take(4) >> 8U) & 0x1fU);
    // It is stored as a fraction of the picture's width.
    const double metres =
        std::ldexp(lens.take(4), -shift) * width * fullFrameDiagonal / std::hypot(width, height);
    return metres >= 0.004 && metres <= 2 ? std::optional(metres) : std::nullopt;
}

glm::dvec3 positionIn(const std::vector<HeifBox>& properties)
{
    NumberReader pose{contentOf(properties, "cmex", extrinsicsUuid)};
    const std::uint32_t present = pose.take(4);
    glm::dvec3 micrometres(0);
    for (int axis = 0; axis < 3; ++axis) {
        micrometres[axis] =
            ((present >> axis) & 1U) != 0 ? static_cast<std::int32_t>(pose.take(4)) : 0;
    }
    return micrometres / 1e6;
}

} // namespace

bool isHeif(std::string_view file)
{
    const std::string_view brands =
        file.size() > 12 && file.substr(4, 4) == "ftyp" ? file.substr(8, 32) : "";
    return brands.find("heic") != std::string_view::npos ||
           brands.find("heix") != std::string_view::npos;
}

std::optional<SpatialPhoto> spatialPhotoIn(std::string_view file)
{
    const std::vector<HeifBox> meta =
        boxesIn(NumberReader{contentOf(boxesIn(isHeif(file) ? file : ""), "meta")}.skip(4).rest);
    NumberReader group{contentOf(boxesIn(contentOf(meta, "grpl")), "ster")};
    if (group.skip(8).take(4) != 2) {
        return std::nullopt;
    }
    SpatialPhoto photo{{group.take(4), group.take(4)}};
    const std::vector<HeifBox> left = propertiesOf(photo.items[0], meta);
    const double base =
        glm::distance(positionIn(left), positionIn(propertiesOf(photo.items[1], meta)));
    photo.focalLength = focalLengthIn(left);
    photo.base = base >= 1e-4 ? std::optional(base) : std::nullopt;
    return photo;
}

} // namespace parallax
