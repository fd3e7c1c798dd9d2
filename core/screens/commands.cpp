#include "core/screens/commands.h"

#include "core/figures/motion.h"
#include "core/input/names.h"
#include "core/input/parameter_input.h"
#include "core/model/warnings.h"
#include "core/screens/shots_screen.h"
#include "core/workspace/edits.h"
#include "core/workspace/photo_edits.h"

#include <algorithm>

namespace parallax::ui {

namespace {

/// Carries out the commands about the diagram. Those that turn a figure do nothing to a flat one.
bool runOnDiagram(Workspace& workspace, const Command& command)
{
    const FigureSpec& figure = *workspace.navigator().shown().figure;
    const std::optional<Orbit> orbit = viewpointOf(figure, workspace.setup());
    const std::vector<NamedViewpoint> named = namedViewpointsOf(figure);
    switch (command.id) {
    case CommandId::Tilt:
        workspace.navigator().show(firstStepOf(&figure == &specOf(FigureId::FrustaInSpace)
                                                   ? FigureId::Frustum
                                                   : FigureId::FrustaInSpace));
        break;
    case CommandId::TurnFigure:
        if (orbit) {
            turnFigure(
                workspace, figure,
                entryNamed(phrase("view"), command.subject, named, &NamedViewpoint::id).orbit);
        }
        break;
    case CommandId::NextViewpoint:
        if (orbit) {
            const auto present = std::ranges::find(named, *orbit, &NamedViewpoint::orbit);
            turnFigure(workspace, figure,
                       (named.end() - present > 1 ? present + 1 : named.begin())->orbit);
        }
        break;
    case CommandId::ChooseFigureStereo:
        workspace.change(phrase("Change view"), [&](Setup& setup) {
            setup.figureStereo = valueNamed(phrase("view"), command.subject, figureStereoTable());
        });
        break;
    case CommandId::ToggleGhost:
        toggleGhost(workspace);
        break;
    default:
        return false;
    }
    return true;
}

/// Carries out the commands that need nothing but a workspace.
bool runOn(Workspace& workspace, const Command& command)
{
    switch (command.id) {
    case CommandId::Undo:
        workspace.undo();
        break;
    case CommandId::Redo:
        workspace.redo();
        break;
    case CommandId::TogglePlaying:
        workspace.togglePlaying();
        break;
    case CommandId::ShiftPhoto:
        shiftPhoto(workspace, command.number);
        break;
    case CommandId::ForgetOwnRig:
        workspace.change(phrase("Remove your rig"), [](Setup& setup) { setup.ownRig.reset(); });
        break;
    case CommandId::FixWarning:
        if (const auto fix = fixFor(findWarning(command.subject).value(), workspace.setup())) {
            fix->apply(workspace);
        }
        break;
    default:
        return runOnDiagram(workspace, command) || runOnShots(workspace, command);
    }
    return true;
}

/// A command may arrive after its page has gone, as from a dialog that was left open.
bool isStale(CommandId command, const Study& study)
{
    using enum CommandId;
    switch (command) {
    case GoToStep:
    case StartAgain:
        return study.lesson() == nullptr;
    case Predict:
        return study.lesson() == nullptr || !study.slide().prediction;
    case ShowAnswer:
        return study.lesson() == nullptr || !study.slide().task;
    case GoToProblem:
    case TryAnother:
        return !study.isPractising();
    case ChooseOption:
    case ShowHint:
    case ShowSolution:
        return study.practice() == nullptr;
    default:
        return false;
    }
}

} // namespace

std::span<const KeyBinding> keyTable()
{
    using enum CommandId;
    static const std::vector<KeyBinding> table{
        {Open, {"Ctrl+O"}},
        {Save, {"Ctrl+S"}},
        {Undo, {"Ctrl+Z"}},
        {Redo, {"Ctrl+Shift+Z", "Ctrl+Y"}},
        {StepBack, {"Left"}},
        {StepOn, {"Right"}},
        {TalkOn, {"PgDown", "Right", "Down", "Space", "Return"}, phrase("on")},
        {TalkBack, {"PgUp", "Left", "Up"}, phrase("back")},
        {FirstSlide, {"Home"}, phrase("go to the first slide")},
        {LastSlide, {"End"}, phrase("go to the last slide")},
        {TypeDigit,
         {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"},
         phrase("type a slide's number, and go there with Enter")},
        {ShowSlides, {"J"}, phrase("jump to a slide in a grid of all")},
        {ShowParameters, {"A"}, phrase("add a slider for any parameter")},
        {RestoreSlide, {"Backspace"}, phrase("put the slide back as it was")},
        {ToggleBlank, {"B", "."}, phrase("blank the screen")}, // Clickers send either.
        {ToggleValues, {"V"}, phrase("hide or reveal the values")},
        {ToggleHalo, {"H"}, phrase("highlight the pointer")},
        {TogglePen, {"P"}, phrase("take up or put down the pen")},
        {ToggleBoard, {"K"}, phrase("show or hide a blank board for the pen")},
        {EraseInk, {"E"}, phrase("erase what the pen drew")},
        {ToggleFilling, {"F"}, phrase("fill the screen with the picture")},
        {ToggleWiggle, {"W"}, phrase("wiggle the picture")},
        {Tilt, {"T"}, phrase("tilt the cameras from above into space, or back")},
        {NextViewpoint, {"O"}, phrase("turn a figure in space to its next viewpoint")},
        {ToggleGhost, {"G"}, phrase("leave a ghost of the present setup, or remove it")},
        {SwapDisplays, {"S"}, phrase("swap the displays"), FrontEnd::Desktop},
        {ToggleNotes, {"N"}, phrase("show or hide the speaker's notes"), FrontEnd::Browser},
        {FullScreen, {"F5"}, phrase("enter or leave full screen"), FrontEnd::Browser},
        {AskAboutDisplay, {"D"}, phrase("say how wide the display is, and choose safe pictures")},
        {ShowKeys, {"?"}, phrase("list these keys")},
        {EndTalk, {"Esc"}, phrase("end")},
    };
    return table;
}

std::optional<CommandId> commandOfKey(std::string_view key, bool isInTalk, FrontEnd frontEnd)
{
    for (const KeyBinding& row : keyTable()) {
        if ((row.inTalk.has_value() == isInTalk || key.starts_with("Ctrl+")) &&
            row.onlyIn.value_or(frontEnd) == frontEnd && std::ranges::count(row.keys, key) > 0) {
            return row.command;
        }
    }
    return std::nullopt;
}

std::optional<Confirmation> confirmationOf(const Command& command, const Study& study)
{
    const Quiz* quiz = study.quiz();
    if (quiz == nullptr) {
        return std::nullopt;
    }
    const Wording wording = study.workspace().wording();
    if (command.id == CommandId::TryAnother && quiz->isBegun() &&
        (quiz->hasResults() || !quiz->isOver())) {
        return Confirmation{
            wording.plain(
                quiz->hasResults()
                    ? phrase("Start a new test? It replaces this one and its results.")
                    : phrase(
                          "Start another exercise? It replaces what you have done on this one.")),
            wording.plain(phrase("Start Another"))};
    }
    if (command.id == CommandId::ShowSolution && quiz->hasResults() &&
        study.practice() != nullptr && !study.practice()->attempts().empty()) {
        return Confirmation{
            wording.plain(phrase(
                "Show the solution? The parts that you have not solved will then earn no points.")),
            wording.plain(phrase("Show the Solution"))};
    }
    return std::nullopt;
}

bool run(const Command& command, Study& study, std::uint32_t freshSeed)
{
    using enum CommandId;
    if (isStale(command.id, study)) {
        return true;
    }
    Workspace& workspace = study.workspace();
    const auto index = static_cast<std::size_t>(command.number);
    switch (command.id) {
    case StepBack:
    case StepOn:
        // Moving on submits an answer, which a stray arrow key must not do.
        if (!study.isPractising()) {
            study.step(command.id == StepOn ? 1 : -1);
        }
        break;
    case Back:
    case Next:
        study.step(command.id == Next ? 1 : -1);
        break;
    case OpenContents:
        study.openContents();
        break;
    case CloseCourse:
        study.close();
        break;
    case OpenShots:
    case OpenExampleShots:
        study.close();
        return runOn(workspace, command);
    case OpenLesson:
        study.openLesson(command.subject);
        if (command.number > 0) { // It counts the steps from 1.
            study.goTo(std::min(index, study.lesson()->steps.size()) - 1);
        }
        break;
    case OpenOwnSlides:
        study.openOwnSlides();
        break;
    case OpenQuiz:
        study.openQuiz(command.subject, freshSeed);
        break;
    case GoToStep:
        study.goTo(std::min(index, study.lesson()->steps.size() - 1));
        break;
    case GoToProblem:
        study.goToProblem(index);
        break;
    case StartAgain:
        study.restartStep();
        break;
    case Predict:
        study.predict(index);
        break;
    case ShowAnswer:
        study.showAnswer();
        break;
    case ChooseOption:
        study.chooseOption(command.part, index);
        break;
    case ShowHint:
        study.showHint();
        break;
    case ShowSolution:
        study.showSolution();
        break;
    case TryAnother:
        study.tryAnother();
        break;
    case ToggleSafePictures:
        workspace.setDisplay(
            {true, workspace.display().width, !workspace.display().wantsSafePictures});
        break;
    default:
        return runOn(workspace, command);
    }
    return true;
}

bool run(const Command& given, Presentation& talk)
{
    using enum CommandId;
    const CommandId command = given.id;
    if (command == TypeDigit) {
        talk.typeDigit(given.subject.at(0));
        return true;
    }
    // Enter goes to the slide whose number has been typed. Esc and Backspace only drop the number.
    if (const std::optional<std::size_t> typed = talk.takeTypedNumber()) {
        if (given.subject == "Return") {
            talk.goTo({*typed});
        }
        if (given.subject == "Return" || given.subject == "Esc" || given.subject == "Backspace") {
            return true;
        }
    }
    switch (command) {
    case GoToSlide:
        talk.goTo({std::min(static_cast<std::size_t>(given.number), talk.slides().size() - 1)});
        break;
    case ToggleSlider:
        talk.toggleSlider(parameterNamed(given.subject));
        break;
    case ToggleBoard:
        talk.toggleBoard();
        break;
    case EndTalk: // Esc first leaves the board.
        if (!talk.showsBoard() || given.subject != "Esc") {
            return false;
        }
        talk.toggleBoard();
        break;
    case TalkOn:
    case TalkBack:
        talk.step(command == TalkOn ? 1 : -1);
        break;
    case FirstSlide:
    case LastSlide:
        talk.goTo({command == FirstSlide ? 0 : talk.slides().size() - 1, 0});
        break;
    case RestoreSlide:
        talk.goTo(talk.position());
        break;
    case ToggleBlank:
        talk.toggleBlank();
        break;
    case ToggleValues:
        talk.toggleValues();
        break;
    case ToggleFilling:
        talk.toggleFilling();
        break;
    case Tilt: // Another figure would not belong to the slide's words.
        if (const FigureSpec* figure = talk.slide().figureStep.figure;
            figure == &specOf(FigureId::Frustum) || figure == &specOf(FigureId::FrustaInSpace)) {
            runOn(talk.workspace(), {command});
        }
        break;
    case ToggleWiggle:
        talk.toggleWiggle();
        break;
    default:
        return runOn(talk.workspace(), {command});
    }
    return true;
}

} // namespace parallax::ui
