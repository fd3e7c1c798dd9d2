#pragma once

#include "app/export/export_options.h"
#include "core/derivation/route.h"
#include "core/lecture/lecture.h"

namespace parallax::app {

/// One figure to be exported, at one step of one setup.
struct Slide {
    Place place;
    Setup setup;
    Parameters framing; ///< Scales are fitted to these, which all the frames of a sweep share.
    QString suffix;     ///< Ends its file's name, where there is a file for each.
    /// Set where this is a beat of a lecture's slide, which then says what is on the page.
    std::shared_ptr<const LectureSlide> source = nullptr;
    std::size_t beat = 0;
    Message counter = {};
};

struct Sequence {
    std::vector<Slide> slides;
    bool isDeck = false;  ///< They go into one PDF or PPTX.
    Lecture lecture = {}; ///< The one that the slides come from, if any.
};

/// What the flags `figure`, `step`, `deck`, `lesson`, `derivations`, `sweep` and `frames` ask for.
/// Throws `BadInput`.
Sequence sequenceFrom(const ExportFlags& flags, const Work& work);

/// A slide for each beat.
Sequence sequenceOf(const Lecture& lecture);
/// What `figure` and `step` alone ask for.
Place placeFrom(const ExportFlags& flags);

} // namespace parallax::app
