#include "app/export/picture/photo_export.h"

#include "app/export/painted_files.h"
#include "app/export/picture/animated_png.h"
#include "app/files/photo_files.h"
#include "app/language/errors.h"
#include "core/photo/depth_scale.h"
#include "core/photo/full_frame.h"
#include "core/photo/stereo_jpegs.h"
#include "core/picture/photo_picture.h"

#include <QFileInfo>

#include <cmath>

namespace parallax::app {

namespace {

MpoFacts mpoFactsOf(const Setup& setup, glm::ivec2 size)
{
    const Photo& photo = setup.scene.photo;
    const Rect window = photo.window();
    MpoFacts facts{size};
    if (const std::optional<double> focal = photo.focalPixels()) {
        // A crop narrows the view, as a longer lens would.
        facts.focalLength =
            *focal * fullFrameDiagonal / std::hypot(window.width(), window.height());
    }
    if (const std::optional<Calibration> cameras =
            setup.swapsEyes ? std::nullopt : trustedCamerasOf(photo)) {
        // A shift makes the pictures' centres converge.
        facts.baseline = cameras->base;
        facts.convergence =
            glm::degrees(2 * std::atan((cameras->offset + photo.shift) / 2 / cameras->focalLength));
    }
    return facts;
}

} // namespace

void checkPhotoName(const QString& path, const Setup& setup)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"png", "jpg", "jpeg", "jps", "mpo"}.contains(suffix)) {
        throw badInput(QObject::tr("Cannot tell a format from the name %1. End it in one of: %2.")
                           .arg(path, ".png, .jpg, .jps, .mpo"));
    }
    if ((suffix == "jpg" || suffix == "jpeg") && specOf(setup.view).isAnimated()) {
        throw badInput(
            QObject::tr("A wiggle moves, so it is a PNG: end the name %1 in .png.").arg(path));
    }
}

QByteArray photoFile(Setup setup, const QString& path, std::optional<QSize> size)
{
    checkPhotoName(path, setup);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const Photo& photo = setup.scene.photo;
    const std::array<ColourImage, 2> pictures = readFullPictures(photo);
    const Rect window = photo.window();
    if (size && suffix == "mpo") { // Letterboxing would make the stored focal length wrong.
        size = QSizeF(window.width(), window.height())
                   .scaled(*size, Qt::KeepAspectRatio)
                   .toSize()
                   .expandedTo({1, 1});
    }
    const auto viewed = [&](StereoView view) {
        setup.view = view;
        const StereoViewSpec& spec = specOf(view);
        const glm::ivec2 whole = glm::ivec2(window.width(), window.height()) *
                                 (spec.isSqueezed ? glm::ivec2(1) : spec.grid);
        return imageOf(composedView(setup, size ? glm::ivec2(size->width(), size->height()) : whole,
                                    [&](Eye eye, glm::ivec2 wanted) {
                                        return view == StereoView::ParallaxMap
                                                   ? photoImageOf(setup, eye, wanted)
                                                   : photo.framed(
                                                         pictures.at(eye == Eye::Right ? 1 : 0),
                                                         eye == Eye::Right, wanted);
                                    }));
    };
    if (suffix == "mpo") {
        const QImage left = viewed(StereoView::Left);
        return QByteArray::fromStdString(mpoFileOf(
            encodedJpeg(left).toStdString(), encodedJpeg(viewed(StereoView::Right)).toStdString(),
            mpoFactsOf(setup, {left.width(), left.height()})));
    }
    if (suffix == "jps") {
        return QByteArray::fromStdString(
            jpsFileOf(encodedJpeg(viewed(StereoView::CrossEyed)).toStdString()));
    }
    if (suffix != "png") {
        return encodedJpeg(viewed(setup.view));
    }
    const StereoViewSpec& view = specOf(setup.view);
    QList<QImage> frames;
    std::ranges::transform(view.turns, std::back_inserter(frames), viewed);
    return view.isAnimated() ? encodedAnimation(frames, turnMilliseconds)
                             : encodedPng(viewed(view.view));
}

} // namespace parallax::app
