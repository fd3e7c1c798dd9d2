#pragma once

#include <QStringList>

#include <vector>

namespace parallax::app {

enum class Command { Window, Solve, Export, Render, List, Code, Worksheet, Grade, Measure, Check };

/// Returns the word that selects the command. `Command::Window` needs none, so its name is empty.
QString nameOf(Command command);
std::vector<Command> namedCommands();

/// The command-line options, in the order in which `--help` lists them.
enum class Option {
    Preset,
    Set,
    Lang,
    Json,
    Symbol,
    PerEye,
    Figure,
    Step,
    Unit,
    Orbit,
    Stereo,
    Theme,
    Text,
    Shape,
    Width,
    TextSize,
    FontSize,
    Handout,
    Numbers,
    Title,
    NoTitle,
    NoFormula,
    Hide,
    Transparent,
    Deck,
    Book,
    Notes,
    SiteAddress,
    SafeFor,
    Derivations,
    Lesson,
    Seed,
    Count,
    Kinds,
    Answers,
    Worked,
    Course,
    Question,
    Students,
    Submitted,
    Matrices,
    Convention,
    NoAssignment,
    Picture,
    Kit,
    Sweep,
    Frames,
    Shots,
    Target,
    View,
    Scene,
    Model,
    Up,
    FitPlanes,
    SwapEyes,
    ZeroPlane,
    FloatingWindow,
    Without,
    Photo,
    Exchange,
    NoAlign,
    Shift,
    Crop,
    Calibration,
    Base,
    Layout,
    Known,
    At,
    Ruler,
    Size,
    Output,
    Help,
    Version,
};

struct OptionSpec {
    QStringList names; ///< The long name comes last.
    QString valueName;
    QList<Command> commands; ///< The commands that accept the option. Empty means all.
    QString description;
};

/// Returns all the options, with their descriptions in the installed language.
std::vector<OptionSpec> optionTable();
QString nameOf(Option option);

QString helpText();

} // namespace parallax::app
