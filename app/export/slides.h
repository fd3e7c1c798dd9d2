#pragma once

#include "app/export/export_options.h"
#include "core/derivation/route.h"

namespace parallax::app {

/// One figure to be exported, at one step of one setup.
struct Slide {
    Place place;
    Setup setup;
    Parameters framing; ///< Scales are fitted to these, which all the frames of a sweep share.
    QString suffix;     ///< Ends its file's name, where there is a file for each.
};

struct Sequence {
    std::vector<Slide> slides;
    bool isDeck = false; ///< They go into one PDF or PPTX.
};

/// What the flags `figure`, `step`, `deck`, `sweep` and `frames` ask for. Throws `BadInput`.
Sequence sequenceFrom(const ExportFlags& flags, const Setup& setup);
/// What `figure` and `step` alone ask for.
Place placeFrom(const ExportFlags& flags);

/// A slide laid out, and what a file says about it.
struct Page {
    Figure figure;
    QString title;
    QSizeF pixels;
};

/// Is told how many of how many things are done, and returns false to cancel.
using ExportProgress = std::function<bool(int done, int total)>;

/// Thrown once the progress function has returned false.
struct ExportCancelled : std::exception {};

/// `progress` is called before each slide, and may throw.
std::vector<Page> layOutPages(const std::vector<Slide>& slides, const ExportOptions& options,
                              const std::function<void()>& progress = {});

} // namespace parallax::app
