#pragma once

#include "app/cli/jobs.h"

namespace parallax::app {

/// Returns the job of `check`. Throws `BadInput`.
Job checkJob(const CommandLine& line);

} // namespace parallax::app
