#pragma once

#include "app/export/pages.h"

namespace parallax::app {

/// The pages as a GIF, or else an MP4, made by ffmpeg. `progress` is called before each, and
/// `waiting` while ffmpeg works; both may throw. Throws `UserError`, also if there is no ffmpeg.
QByteArray asMovie(const std::vector<Page>& pages, ExportOptions options, bool isGif,
                   const std::function<void()>& progress, const std::function<void()>& waiting);

} // namespace parallax::app
