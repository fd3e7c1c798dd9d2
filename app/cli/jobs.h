#pragma once

#include "app/cli/command_line.h"
#include "app/export/pages.h"

#include <functional>

namespace parallax::app {

/// The part of Qt that must be initialised before a job can run.
enum class Needs { Console, Fonts, OpenGl, Widgets };

/// A command that is ready to run. Its input has already been read and checked, so bad input is
/// reported in the same way with or without a display.
struct Job {
    Needs needs = Needs::Console;
    std::function<void()> run;
    int exitCode = 0; ///< The program's exit code, if `run` does not throw.
};

/// Makes a job that prints its progress, and that a signal can cancel.
Job cancellable(Needs needs, const std::function<void(const ExportProgress&)>& write);

/// Returns the job that the command line asks for. Throws `BadInput`.
Job jobFor(const CommandLine& line);

} // namespace parallax::app
