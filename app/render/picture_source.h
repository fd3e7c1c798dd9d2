#pragma once

#include "core/scene/stereo_view.h"

#include <QRect>
#include <qopengl.h>

namespace parallax::app {

/// What a view wants of a source.
struct ImagesWanted {
    std::array<std::optional<Eye>, 2> eyes; ///< See `eyesShownIn`.
    QSize size;                             ///< Of the frame that each fills, in device pixels.
    /// Only these pixels, from the bottom left, are read. Null for all of them.
    QRect area = {};
};

/// Two textures of any size that read as linear light, with their rows from the bottom. They stay
/// the source's, and last until it is next asked.
using EyeImages = std::array<GLuint, 2>;

/// Hands over two eye images, which any view can then combine. It needs a current OpenGL context
/// for all its life, and may leave any framebuffer bound.
class PictureSource {
public:
    PictureSource() = default;
    virtual ~PictureSource() = default;
    Q_DISABLE_COPY_MOVE(PictureSource)

    virtual EyeImages images(const ImagesWanted& wanted) = 0;
};

} // namespace parallax::app
