#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace parallax {

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec3 colour{1}; ///< Linear; it tints the texture.
    glm::vec2 texturePlace{0};
};

/// What a texture shows outside 0…1.
enum class Wrap { Repeat, Mirror, Clamp };

struct Texture {
    glm::ivec2 size{0};
    std::vector<std::uint8_t> pixels; ///< sRGB and alpha, from the bottom row up.
    std::array<Wrap, 2> wrap = {};    ///< Across and up.
};

/// Some of a part's indices. Its coarse ones are counted as if they followed the rest.
struct IndexRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// A few neighbouring triangles, which may all face away from a camera.
struct Patch {
    IndexRun run;
    glm::vec3 centre{0};
    float radius = 0;
    glm::vec3 outwards{0};
    float cutoff = 1; ///< The sine of the widest angle between that and a triangle's normal.

    [[nodiscard]] bool facesAwayFrom(const glm::vec3& eye) const;
};

/// A piece of a heavy model, at several levels of detail that all share its border.
struct Cluster {
    struct Level {
        /// The farthest that the shape, its shading or its paint strays from the full mesh's.
        float error = 0;
        std::vector<Patch> patches;
    };

    glm::vec3 centre{0};
    float radius = 0;
    std::vector<Level> levels; ///< From the full mesh, each coarser than the last.
};

/// Triangles that share a texture.
struct ModelPart {
    int texture = -1; ///< Negative for none.
    std::vector<std::uint32_t> indices;
    std::vector<std::uint32_t> coarseIndices; ///< Of the clusters' coarser levels, and of `light`.
    IndexRun light;                ///< Few and rough, for a drag; none if there are few anyway.
    std::vector<Cluster> clusters; ///< Empty unless the model is heavy.
};

/// A user's model, centred on the origin and just inside the unit sphere, with z towards the
/// viewer.
struct ModelData {
    std::vector<ModelVertex> vertices;
    std::vector<ModelPart> parts;
    std::vector<Texture> textures;
    bool isDark = false;          ///< It needs a light background to be seen.
    bool hidesItsFarSide = false; ///< It is known to be closed, and to face outwards.
};

/// A model, with a tree of boxes over its triangles that makes questions about it quick.
class Model {
public:
    explicit Model(ModelData data);

    [[nodiscard]] const ModelData& data() const { return m_data; }
    /// The least t in `nearest`…`farthest` at which origin + t·direction is on it; else `farthest`.
    [[nodiscard]] double firstHit(const glm::dvec3& origin, const glm::dvec3& direction,
                                  double nearest, double farthest) const;
    /// The largest dot product of `direction` with any of its points.
    [[nodiscard]] double reach(const glm::dvec3& direction) const;

    /// The same from the light mesh, which is quicker and nearly as far.
    [[nodiscard]] double roughReach(const glm::vec3& direction) const;

private:
    struct Node {
        glm::vec3 low{0};
        glm::vec3 high{0};
        std::uint32_t part = 0;  ///< In a leaf.
        std::uint32_t first = 0; ///< A leaf's first index, or the first of two children.
        std::uint32_t count = 0; ///< Of indices; 0 unless it is a leaf.
    };

    void branch(std::size_t node, std::vector<Node>::iterator begin,
                std::vector<Node>::iterator end);
    template <typename Enters, typename Visit>
    void walk(const Node& node, const Enters& enters, const Visit& visit) const;

    ModelData m_data;
    std::vector<Node> m_nodes;
    std::vector<glm::vec3> m_lightCorners;
};

} // namespace parallax
