#pragma once

#include "core/model/parameter_table.h"
#include "core/screens/elements.h"

namespace parallax::ui {

/// The control of one parameter: a list if it has choices, and otherwise a field with a slider.
struct Control {
    std::string key;
    std::string label;
    std::string help;
    std::vector<ListEntry> choices = {};
    std::string text = {}; ///< The text in the field, or the id of the present choice.
    RichText symbol = {};
    double share = 0;      ///< The slider's position, from 0 to 1.
    bool isSolved = false; ///< The present mode computes the value, so setting it changes the mode.
};

Control controlOf(const ParameterSpec& spec, const Workspace& workspace);

struct PhotoControls {
    std::string name; ///< The files' names and the picture's size.
    int shift;
    int reach;  ///< The shift slider's range in each direction, in pixels.
    bool isOwn; ///< The photograph is the user's, and its pictures have been read.
    bool isAligned;
    bool canAlign;
    std::string rows; ///< How well the rows agree, or why they cannot be aligned.
    /// The names of the layouts, in the order of `PairLayout`. It is empty unless one file holds
    /// both eyes.
    std::vector<std::string> layouts;
    std::size_t layout;

    std::string pointDepth; ///< The distance that was given for the measured point, if any.
    bool hasCalibration;
    bool hasKnownPoints;
    bool hasRuler;
    bool isExchanged;
    std::string focalLength;
    std::string base;
    std::string caveat; ///< A note on why depths are unknown or what they assume, if any.
    bool awaitsMeasuring;
    /// The name of each side and the share that is cropped off it, in the order of `croppedShares`.
    std::vector<std::pair<std::string, std::string>> crop;
};

/// Returns nothing unless the scene is a photograph.
std::optional<PhotoControls> photoControlsOf(const Workspace& workspace);

} // namespace parallax::ui
