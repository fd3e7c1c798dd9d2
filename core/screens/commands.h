#pragma once

#include "core/study/presentation.h"

namespace parallax::ui {

/// What a button of a screen or a key can ask for, in either front end.
enum class CommandId {
    // These have keys outside a talk.
    Open,
    Save,
    Undo,
    Redo,
    StepBack,
    StepOn,
    // The course.
    OpenContents,
    CloseCourse,
    OpenLesson,
    OpenOwnSlides,
    OpenQuiz,
    Back,
    Next,
    GoToStep,
    GoToProblem,
    StartAgain,
    Predict,
    ShowAnswer,
    ChooseOption,
    ShowHint,
    ShowSolution,
    TryAnother,
    ShowFormulas,
    ShowGlossary,
    SaveAnswers,
    OpenExperiment,
    OpenCheck,
    // The status line and the picture.
    FixWarning,
    ShiftPhoto,
    ForgetOwnRig,
    ToggleSafePictures,
    TogglePlaying,
    // The diagram.
    Tilt,
    TurnFigure,
    NextViewpoint,
    ChooseFigureStereo,
    ToggleGhost,
    // The shots.
    OpenShots,
    OpenExampleShots,
    CloseShots,
    PlayShots,
    Seek,
    AddShot,
    DeleteShot,
    MoveShot,
    RenameShot,
    TimeShot,
    ChooseSubject,
    AddKeyframe,
    DeleteKeyframe,
    SoftenCut,
    // A talk.
    TalkOn,
    TalkBack,
    FirstSlide,
    LastSlide,
    RestoreSlide,
    ToggleBlank,
    ToggleValues,
    ToggleHalo,
    TogglePen,
    EraseInk,
    ToggleFilling,
    ToggleWiggle,
    SwapDisplays,
    ToggleNotes,
    FullScreen,
    AskAboutDisplay,
    ShowKeys,
    ToggleBoard,
    TypeDigit,
    ShowSlides,
    GoToSlide,
    ShowParameters,
    ToggleSlider,
    EndTalk,
};

struct Command {
    CommandId id = CommandId::Next;
    std::string subject = {}; ///< The id of what is chosen, such as a lesson, or a typed text.
    std::size_t part = 0;     ///< The part of a problem that an option belongs to.
    int number = 0;           ///< An index, a direction, a frame, or a shift in pixels.
};

enum class FrontEnd { Desktop, Browser };

struct KeyBinding {
    CommandId command;
    /// Keys are spelled as Qt's portable text spells them: "PgDown", "B", "Ctrl+Shift+Z".
    std::vector<std::string> keys;
    /// The description in a talk's list of keys. Only the keys of a talk have one.
    std::optional<Message> inTalk = std::nullopt;
    std::optional<FrontEnd> onlyIn = std::nullopt;
};

std::span<const KeyBinding> keyTable();

/// Returns the command of a key, if it has one. Shortcuts with Ctrl also work during a talk.
std::optional<CommandId> commandOfKey(std::string_view key, bool isInTalk, FrontEnd frontEnd);

/// A question to ask before a command that would cost the student something.
struct Confirmation {
    std::string question;
    std::string action; ///< The label of the button that goes ahead.
};

std::optional<Confirmation> confirmationOf(const Command& command, const Study& study);

// These carry a command out. They return false for one that the front end has to carry out itself,
// such as opening a dialog. They throw `BadInput` if an edit is refused.

/// `freshSeed` is the random seed for an exercise or a test that the command starts.
bool run(const Command& command, Study& study, std::uint32_t freshSeed = 1);
/// If a key gave the command, its subject is that key's name.
bool run(const Command& command, Presentation& talk);

} // namespace parallax::ui
