#pragma once

#include <QStringList>

#include <vector>

namespace parallax::app {

enum class Command { Window, Solve, Export, Render, List, Code, Worksheet, Measure };

/// Empty for the window, which needs no word.
QString nameOf(Command command);
std::vector<Command> namedCommands();

/// In the order of the help.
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
    Theme,
    Text,
    Shape,
    Width,
    TextSize,
    Numbers,
    Title,
    NoTitle,
    NoFormula,
    Hide,
    Transparent,
    Deck,
    Book,
    Notes,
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
    Sweep,
    Frames,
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
    At,
    Size,
    Output,
    Help,
    Version,
};

struct OptionSpec {
    QStringList names; ///< The long one last.
    QString valueName;
    QList<Command> commands; ///< Empty for all.
    QString description;
};

/// In the installed language.
std::vector<OptionSpec> optionTable();
QString nameOf(Option option);

QString helpText();

} // namespace parallax::app
