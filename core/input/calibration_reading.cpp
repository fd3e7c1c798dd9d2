#include "core/input/calibration_reading.h"

#include "core/input/calibration_fields.h"
#include "core/input/photo_reading.h"
#include "core/input/user_error.h"
#include "core/photo/calibrated_cameras.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

using Numbers = std::vector<double>;

/// Converts from the pixels of the pictures that a calibration was made with.
class CalibratedSize {
public:
    CalibratedSize(std::optional<glm::dvec2> stated, glm::ivec2 own)
        : m_size(stated.value_or(own)), m_own(own), m_isStated(stated)
    {
        // Halving an odd size rounds it.
        if (!(m_size.y >= 1) || std::abs((m_size.x * scale()) - own.x) >
                                    1.01 * std::max(1.0, scale()) * own.x / own.y + 1) {
            throw BadInput(phrase("The calibration is for pictures of %1 pixels, and these have "
                                  "%2, which is another shape.")
                               .with(sizeText(m_size))
                               .with(sizeText(own)));
        }
    }

    [[nodiscard]] double scale() const { return m_own.y / m_size.y; }
    [[nodiscard]] glm::dvec2 place(glm::dvec2 pixel) const
    {
        return (pixel * scale()) + ((scale() - 1) / 2);
    }

    /// Reads a camera's matrix, which has 3 or 4 columns, in picture units.
    [[nodiscard]] LensDistortion lensOf(const Numbers& matrix) const
    {
        const std::size_t columns = matrix.size() / 3;
        const LensDistortion lens{glm::dvec2(matrix[0], matrix[columns + 1]) / m_size.y,
                                  inPictureUnits(place({matrix[2], matrix[columns + 2]}), m_own)};
        if (const bool isSound = lens.focalLength.x > 0.01 && lens.focalLength.y > 0.01; !isSound) {
            throw BadInput(phrase("The calibration's focal length and baseline must be above 0."));
        }
        if (!m_isStated && std::abs(lens.centre.x) * m_own.y > 0.16 * m_own.x &&
            std::abs(lens.centre.y) > 0.16) {
            throw BadInput(
                phrase("The calibration seems to be for pictures of about %1 pixels, and these "
                       "have %2. Add the lines "
                       "“image_width: …” and “image_height: …” to it, and it will be scaled.")
                    .with(sizeText(glm::round(glm::dvec2(matrix[2], matrix[columns + 2]) * 2.0)))
                    .with(sizeText(m_own)));
        }
        return lens;
    }

private:
    glm::dvec2 m_size;
    glm::ivec2 m_own;
    bool m_isStated;
};

CalibratedSize sizeIn(const CalibrationFields& fields, glm::ivec2 own)
{
    if (const std::string both = fields.firstOf({"s_rect_02", "imagesize", "image_size", "size"});
        !both.empty()) {
        const Numbers size = fields.numbers(both, 2);
        return {glm::dvec2(size[0], size[1]), own};
    }
    const std::string width = fields.firstOf({"width", "image_width", "imagewidth"});
    const std::string height = fields.firstOf({"height", "image_height", "imageheight"});
    if (width.empty() && height.empty()) {
        return {std::nullopt, own};
    }
    return {glm::dvec2(fields.numbers(width.empty() ? "width" : width, 1)[0],
                       fields.numbers(height.empty() ? "height" : height, 1)[0]),
            own};
}

glm::dmat3 rotationIn(const CalibrationFields& fields, const std::string& key)
{
    if (const Numbers given = fields.numbers(key);
        given.size() == 3) { // This is a Rodrigues vector.
        const glm::dvec3 axis(given[0], given[1], given[2]);
        return axis == glm::dvec3(0)
                   ? glm::dmat3(1)
                   : glm::mat3_cast(glm::angleAxis(glm::length(axis), glm::normalize(axis)));
    }
    const Numbers r = fields.numbers(key, 9);
    const glm::dmat3 rotation(r[0], r[3], r[6], r[1], r[4], r[7], r[2], r[5], r[8]);
    const glm::dmat3 error = (rotation * glm::transpose(rotation)) - glm::dmat3(1);
    if (!(glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 0.02) ||
        glm::determinant(rotation) < 0) {
        throw BadInput(phrase("The calibration's %1 is not a rotation.").with(key));
    }
    return rotation;
}

LensDistortion withDistortion(LensDistortion lens, const CalibrationFields& fields,
                              const std::string& key)
{
    const Numbers given = key.empty() ? Numbers() : fields.numbers(key);
    const std::string model = fields.text("distortion_model");
    const std::size_t count = std::min(given.size(), lens.coefficients.size());
    if (model == "equidistant" || model == "fisheye" ||
        std::any_of(given.begin() + static_cast<std::ptrdiff_t>(count), given.end(),
                    [](double value) { return value != 0; })) {
        throw BadInput(phrase(
            "The calibration is of a fisheye lens, or has prism or tilt terms. Calibrate with "
            "the usual model, which has at most eight distortion coefficients."));
    }
    std::copy_n(given.begin(), count, lens.coefficients.begin());
    return lens;
}

Calibration fromMiddlebury(const CalibrationFields& fields, glm::ivec2 own)
{
    const Numbers left = fields.numbers("cam0", 9);
    const double base = fields.numbers("baseline", 1)[0] / 1000;
    const double offset = fields.has("doffs") ? fields.numbers("doffs", 1)[0]
                                              : fields.numbers("cam1", 9)[2] - left[2];
    const CalibratedSize size = sizeIn(fields, own);
    return {left[0] * size.scale(), size.place({left[2], left[5]}), offset * size.scale(), base};
}

/// Reads two 3×4 projection matrices of cameras that are rectified.
Calibration fromProjections(const Numbers& left, const Numbers& right, const CalibratedSize& size,
                            glm::ivec2 own)
{
    const LensDistortion lens = size.lensOf(left);
    return {lens.focalLength.x * own.y, inPixels(lens.centre, own),
            (right[2] - left[2]) * size.scale(), (left[3] - right[3]) / left[0]};
}

Calibration fromKitti(const CalibrationFields& fields, glm::ivec2 own)
{
    const std::string start = fields.has("p_rect_02") ? "p_rect_0" : "p";
    return fromProjections(fields.numbers(start + "2", 12), fields.numbers(start + "3", 12),
                           sizeIn(fields, own), own);
}

Calibration fromRos(std::vector<CalibrationFields> files, glm::ivec2 own)
{
    const auto projectionOf = [](const CalibrationFields& fields) {
        return fields.numbers("projection_matrix", 12);
    };
    if (files.size() != 2) {
        throw BadInput(phrase(
            "ROS writes one file for each camera. Give the left and the right one together."));
    }
    if (projectionOf(files[0])[3] == projectionOf(files[1])[3]) {
        throw BadInput(phrase("These two files give no baseline. Calibrate the cameras as a stereo "
                              "pair, and give one file of each."));
    }
    if (projectionOf(files[0])[3] < projectionOf(files[1])[3]) { // The right camera's is −f·B.
        std::swap(files[0], files[1]);
    }
    const auto warpOf = [&](const CalibrationFields& fields) {
        const CalibratedSize size = sizeIn(fields, own);
        const LensDistortion aligned = size.lensOf(projectionOf(fields));
        return warpOfCamera(withDistortion(size.lensOf(fields.numbers("camera_matrix", 9)), fields,
                                           fields.firstOf({"distortion_coefficients"})),
                            glm::transpose(rotationIn(fields, "rectification_matrix")),
                            cameraMatrix(aligned.focalLength, aligned.centre));
    };
    Calibration cameras =
        fromProjections(projectionOf(files[0]), projectionOf(files[1]), sizeIn(files[0], own), own);
    cameras.alignment = {warpOf(files[0]), warpOf(files[1])};
    return cameras;
}

Calibration fromOpenCv(const CalibrationFields& fields, glm::ivec2 own)
{
    const std::array matrices{fields.firstOf({"m1", "k1", "cameramatrix1", "camera_matrix_1"}),
                              fields.firstOf({"m2", "k2", "cameramatrix2", "camera_matrix_2"})};
    if (matrices[0].empty() || matrices[1].empty() || !fields.has("r") || !fields.has("t")) {
        throw BadInput(phrase("An OpenCV calibration needs M1, D1, M2, D2, R and T. If they are in "
                              "two files, such as "
                              "intrinsics.yml and extrinsics.yml, give both together."));
    }
    const CalibratedSize size = sizeIn(fields, own);
    std::array lenses{withDistortion(size.lensOf(fields.numbers(matrices[0], 9)), fields,
                                     fields.firstOf({"d1", "distcoeffs1", "dist_coeffs_1"})),
                      withDistortion(size.lensOf(fields.numbers(matrices[1], 9)), fields,
                                     fields.firstOf({"d2", "distcoeffs2", "dist_coeffs_2"}))};
    glm::dmat3 rotation = rotationIn(fields, "r");
    const Numbers t = fields.numbers("t", 3);
    glm::dvec3 translation(t[0], t[1], t[2]);
    if (!(std::abs(translation.x) > 0.7 * glm::length(translation))) {
        throw BadInput(phrase("The calibration's cameras do not stand side by side."));
    }
    if (translation.x > 0) { // Its first camera is the right one.
        std::swap(lenses[0], lenses[1]);
        rotation = glm::transpose(rotation);
        translation = rotation * -translation;
    }
    Calibration cameras = rectifiedCameras(lenses, rotation, translation, own);
    // T is in the unit that the board was measured in. A rig is rarely 10 m wide, or under 10 mm.
    cameras.base /= cameras.base >= 10 ? 1000 : 1;
    cameras.isUnitGuessed = true;
    return cameras;
}

Calibration calibrationIn(std::span<const std::string> texts, glm::ivec2 own)
{
    if (texts.empty() || texts.size() > 2) {
        throw BadInput(
            phrase("A calibration is one file or two, not %1.").with(std::to_string(texts.size())));
    }
    const std::vector<CalibrationFields> files(texts.begin(), texts.end());
    const Message unreadable =
        phrase("That is not a calibration that can be read. Use OpenCV's YAML, ROS's camera_info, "
               "or the calib.txt of KITTI or Middlebury.");
    if (std::ranges::any_of(files, &CalibrationFields::isEmpty)) {
        throw BadInput(unreadable);
    }
    CalibrationFields all = files.front();
    all.merge(files.back());
    if (all.has("cam0") || all.has("baseline")) {
        return fromMiddlebury(all, own);
    }
    if (all.has("projection_matrix")) {
        return fromRos(files, own);
    }
    if (!all.firstOf({"p3", "p_rect_02"}).empty()) {
        return fromKitti(all, own);
    }
    if (!all.firstOf({"m1", "k1", "cameramatrix1", "camera_matrix_1", "r", "t", "camera_matrix"})
             .empty()) {
        return fromOpenCv(all, own);
    }
    throw BadInput(unreadable);
}

} // namespace

Photo withCalibration(Photo photo, std::span<const std::string> texts)
{
    const Calibration cameras = calibrationIn(texts, photo.size);
    if (const bool isSound = cameras.focalLength > 0 && cameras.base > 0; !isSound) {
        throw BadInput(phrase("The calibration's focal length and baseline must be above 0."));
    }
    const Rect common = cameras.alignment.left.filled(photo.size)
                            .intersection(cameras.alignment.right.filled(photo.size));
    const bool overlaps =
        common.width() > 0.1 * photo.size.x && common.height() > 0.1 * photo.size.y;
    if (!overlaps) {
        throw BadInput(
            phrase("With this calibration, the two pictures would have almost nothing in common."));
    }
    photo.calibration = cameras;
    // If the calibration says that the pictures are rectified already, a tiny alignment is noise.
    // A larger move of the right picture is kept.
    const glm::dvec2 far(photo.size - 1);
    const bool isTiny = std::ranges::all_of(
        std::array<glm::dvec2, 4>{{{0, 0}, {far.x, 0}, {0, far.y}, far}}, [&](glm::dvec2 corner) {
            return std::abs(photo.alignment.right.asTaken(corner, photo.size).y - corner.y) < 1.5;
        });
    if (isTiny || photo.alignment.movesBoth() || cameras.alignment != Alignment()) {
        photo.alignment = cameras.alignment;
    }
    return photo;
}

} // namespace parallax
