#pragma once

#include "app/export/pages.h"

namespace parallax::app {

/// A presentation with a slide for each page. `progress` is called before each. Throws `UserError`.
QByteArray asPptx(const std::vector<Page>& pages, const ExportOptions& options,
                  const std::function<void()>& progress = {});

} // namespace parallax::app
