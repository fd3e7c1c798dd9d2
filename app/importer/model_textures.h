#pragma once

#include "core/scene/model.h"

#include <QString>

#include <functional>
#include <map>

struct aiMaterial;
struct aiScene;

namespace parallax::app {

/// The colour textures of one model, each read once.
class ModelTextures {
public:
    ModelTextures(const aiScene& scene, QString modelPath,
                  std::function<void(const QString&)> warn);

    /// Negative where the material has none, or it cannot be read, which is a warning. Throws
    /// `BadInput` for an image past the limit.
    int indexFor(const aiMaterial& material);
    std::vector<Texture> take() { return std::move(m_textures); }

private:
    int read(const QString& name);

    const aiScene& m_scene;
    QString m_modelPath;
    std::function<void(const QString&)> m_warn;
    std::map<QString, int> m_indices;
    std::vector<Texture> m_textures;
};

} // namespace parallax::app
