#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace parallax {

/// The conventions that numbers alone may leave open. One that is not stated is worked out.
struct StatedConventions {
    std::optional<bool> isByRows = std::nullopt;
    std::optional<bool> isDepthFromZero = std::nullopt; ///< The range is 0 to 1, not −1 to 1.

    bool operator==(const StatedConventions&) const = default;
};

/// The matrices that a student's program printed.
struct PrintedMatrices {
    /// The numbers as they were printed, under plain labels. Nothing else of the text is kept.
    std::string text;
    StatedConventions stated;
    bool isByRows = false;
    bool isOrderAmbiguous = false;
    /// The left projection, the left view, the right projection and the right view. They multiply
    /// column vectors.
    std::array<glm::dmat4, 4> matrices = {};
    std::array<glm::dmat4, 4> roundings = {}; ///< How far printing may have moved each entry.

    bool operator==(const PrintedMatrices&) const = default;
};

/// Where a marker of the test scene was found in a picture.
struct MarkerSighting {
    std::size_t marker = 0;
    glm::dvec2 place{0}; ///< From −1 to 1, to the right and up.

    bool operator==(const MarkerSighting&) const = default;
};

/// What was found in a student's pictures of the test scene. The pictures themselves are not kept.
struct FoundMarkers {
    glm::ivec2 size{0}; ///< The size of one eye's picture, without any frame round it.
    std::array<std::vector<MarkerSighting>, 2> eyes;

    bool operator==(const FoundMarkers&) const = default;
};

/// The cameras of a student's own renderer, which are being checked.
struct OwnRig {
    std::variant<PrintedMatrices, FoundMarkers> evidence;
    /// If this is false, the setup gives only the screen. Pictures always need an assignment.
    bool hasAssignment = true;
    /// A safe picture shows only this share of the difference between the cameras. It is not saved.
    double shownShare = 1;

    bool operator==(const OwnRig&) const = default;
};

} // namespace parallax
