#pragma once

#include "core/workspace/workspace.h"
#include <span>

namespace parallax {

// The edits of a photograph. Each is one undo step, or part of the current gesture, and updates the
// parameters to match the photograph. The functions that take text throw `BadInput`.

/// Returns the setup with `photo` as its scene.
Setup showingPhoto(Setup setup, const Photo& photo);
/// Makes `photo` the scene, and shows the figure that suits it.
void openPhoto(Workspace& workspace, const Photo& photo);
/// Updates the parameters. Call this once the photograph on show has been measured.
void takeMeasurement(Workspace& workspace);
/// Returns whether the photograph is loaded, but not yet measured with its current alignment.
bool awaitsMeasuring(const Setup& setup);

void shiftPhoto(Workspace& workspace, int shift);
void typePhotoShift(Workspace& workspace, std::string_view typed);
/// Throws `BadInput` if the crop leaves less than a tenth of the width or the height.
void cropPhoto(Workspace& workspace, const Rect& crop);
/// Crops a typed percentage off one side. `side` counts left, right, top and bottom from 0.
void typePhotoCrop(Workspace& workspace, std::size_t side, std::string_view typed);
/// Returns the share that is cropped off each of those sides.
std::array<double, 4> croppedShares(const Rect& crop);
/// Throws `BadInput` if the pair cannot be aligned, or if the rows already agree.
void alignPhoto(Workspace& workspace, bool isWanted);
void exchangePhotoEyes(Workspace& workspace);
/// Takes the contents of one calibration file, or of two that belong together.
void calibratePhoto(Workspace& workspace, std::span<const std::string> files);
/// Goes back to the focal length and the base that the photograph had before.
void removeCalibration(Workspace& workspace);
/// Gives the measured point a known depth: a length, or a word for far away. Empty text removes it.
void typePointDepth(Workspace& workspace, std::string_view typed);
void forgetKnownPoints(Workspace& workspace);
/// Starts the ruler at the measured point, or removes it.
void useRuler(Workspace& workspace, bool isWanted);
/// A focal length replaces any calibration, and a base corrects it. Empty text makes either
/// unknown.
void typePhotoFocalLength(Workspace& workspace, std::string_view typed);
void typePhotoBase(Workspace& workspace, std::string_view typed);

/// Returns the photograph with its calibration replaced by a focal length and a base.
Photo withoutCalibration(Photo photo);

// The command line shares these parsers and checks.
int parsePhotoShift(const Photo& photo, std::string_view typed);
Photo withTypedBase(const Photo& photo, std::string_view typed);
double parseKnownDepth(std::string_view typed, const Wording& wording);
Photo withKnownPoint(Photo photo, const KnownPoint& point);
Rect checkedCrop(const Rect& crop);
/// Throws `BadInput` if the shift or the alignment leaves the pictures no overlap inside the crop.
void checkCropIsKept(const Photo& photo);

/// Loads the pictures of every photograph in the document, and reads shared files only once. If
/// `reload` fails, it must return its argument. Returns true if there was anything to read.
bool attachPhotos(Document& document, const std::function<Photo(const Photo&)>& reload);

} // namespace parallax
