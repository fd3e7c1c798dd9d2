#pragma once

#include "core/screens/elements.h"
#include "core/study/experiment_session.h"

namespace parallax::ui {

/// What a control of the experiment's screen asks for.
enum class ExperimentAction {
    Close, // The front end carries out these two.
    SaveResults,
    ChooseView,
    SizeCard,
    GoOn,
    GoBack,
    SawRing,
    SawCross,
    SawBoth,
    SetUpAgain,
    Start,
    Answer,
    ChooseVariation,
    UseInLab,
    RestoreResults,
    ForgetResults,
};

struct ExperimentButton {
    std::string name;
    std::string label;
    ExperimentAction action;
    double number = 0;    ///< The index of a side or a variation.
    std::string key = {}; ///< The arrow key that presses it, as `KeyBinding` spells it.
    bool isMain = false;
};

/// Everything on the screen of an experiment, apart from its picture and its plot. Esc always
/// closes it.
struct ExperimentScreen {
    enum class Stage { Empty, Picture, MovingPicture, Plot };

    std::string key; ///< It changes whenever the controls do.
    std::string title;
    std::string progress = {};
    std::string closeLabel = {};
    std::vector<std::string> paragraphs = {};
    std::string remark = {};
    Stage stage = Stage::Empty;
    std::vector<ListEntry> views = {}; ///< If there are any, the student chooses one.
    std::string view = {};
    std::optional<double> cardShare = std::nullopt;
    std::optional<std::string> distance =
        std::nullopt;            ///< The text of a field, which `GoOn` takes.
    std::string fieldLabel = {}; ///< The name of whichever of those three is on show.
    std::vector<ExperimentButton> buttons = {};
    /// A 3D television or projector stretches each half of the screen for one eye. The picture then
    /// fills the screen, and all else is squeezed into this many copies across and down.
    glm::ivec2 copies{1, 1};
};

ExperimentScreen experimentScreenOf(const ExperimentSession& session);

/// `text` is the id of a view, or the typed distance. `seconds` is any steady clock.
void act(ExperimentSession& session, ExperimentAction action, double number,
         const std::string& text, double seconds);

/// Builds the plot of a finished run.
Figure buildResultPlot(const ExperimentSession& session, glm::dvec2 size, const Typesetter& type,
                       double textSize);

} // namespace parallax::ui
