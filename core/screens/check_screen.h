#pragma once

#include "core/photo/raster.h"
#include "core/screens/elements.h"

namespace parallax::ui {

/// What the student fills in. An empty id leaves a convention to be worked out.
struct CheckForm {
    std::string matrices;
    std::string order;
    std::string depthRange;
    bool hasAssignment = true;
};

struct ShownFinding {
    std::string name;
    std::vector<RichText> paragraphs;
    Button lesson;
};

/// The window in which a student checks their own renderer.
struct CheckScreen {
    std::string introduction;
    RichText assignment;
    CheckForm form; ///< As it was left the last time.
    std::vector<ListEntry> orders;
    std::vector<ListEntry> depthRanges;
    std::vector<ListEntry> starters; ///< The files that a student can save, for `starterFileOf`.

    std::string verdict = {}; ///< It is empty until something has been checked.
    Tone tone = Tone::Plain;
    std::vector<ShownFinding> findings = {};
    std::vector<RichText> facts = {};
};

/// Closes the course, unless its step sets an assignment. Another step's setup must not be taken
/// for one.
void returnToAssignment(Study& study);

CheckScreen checkScreenOf(const Study& study);

/// Keeps what is being typed, so that it outlasts the window. It is no part of the document.
void keepCheckDraft(const Workspace& workspace, const std::string& matrices);

// These make one undo step, and show the figure `your-rig`. They throw `BadInput`.
void checkMatrices(Study& study, const CheckForm& form);
void checkScreenshots(Study& study, std::span<const ColourImage> pictures);

/// Returns the name and the text of one of `CheckScreen::starters`.
std::pair<std::string, std::string> starterFileOf(const Workspace& workspace, std::string_view id);

} // namespace parallax::ui
