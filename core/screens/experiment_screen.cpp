#include "core/screens/experiment_screen.h"

#include "core/figures/plots/eye_plots.h"
#include "core/input/names.h"

namespace parallax::ui {
namespace {

Message sentenceOn(EyeMeasure measure, const std::optional<Threshold>& found)
{
    const EyeMeasureSpec& spec = specOf(measure);
    if (!found) {
        return phrase("%1: no threshold found.").with(spec.name);
    }
    if (found->low && found->high && *found->low < *found->high) {
        return phrase("%1: %2. It is 90% likely to lie between %3 and %4.")
            .with(spec.name)
            .with(spec.stated(found->value))
            .with(spec.stated(*found->low))
            .with(spec.stated(*found->high));
    }
    return (found->low
                ? phrase("%1: at least %2. This screen cannot show enough to find the limit.")
                : phrase("%1: at most %2. This screen cannot show finer steps from this distance."))
        .with(spec.name)
        .with(spec.stated(found->low.value_or(found->high.value_or(found->value))));
}

Message questionOf(EyeMeasure measure)
{
    if (measure == EyeMeasure::CrosstalkLeft || measure == EyeMeasure::CrosstalkRight) {
        return measure == EyeMeasure::CrosstalkLeft
                   ? phrase("Close your right eye. Which patch is brighter?")
                   : phrase("Close your left eye. Which patch is brighter?");
    }
    return phrase("Which square is nearest? If you cannot tell, guess.");
}

class ExperimentScreenBuilder {
public:
    explicit ExperimentScreenBuilder(const ExperimentSession& session)
        : m_session(session), m_wording(session.workspace().wording())
    {
    }

    ExperimentScreen build() &&
    {
        using enum ExperimentSession::Stage;
        const ExperimentSession::Stage stage = m_session.stage();
        m_screen = {std::to_string(static_cast<int>(stage)),
                    m_wording.plain(m_session.spec().title)};
        m_screen.closeLabel =
            m_wording.plain(stage == Trials || stage == Break ? phrase("Stop") : phrase("Close"));
        m_screen.remark = m_wording.plain(m_session.remark().value_or(Message()));
        if (stage <= EyeCheck) {
            addSetUp();
        } else if (stage == Ready || stage == Result) {
            addSummary();
        } else if (stage == Demonstration) {
            addDemonstration();
        } else {
            addTrial();
        }
        if (const StereoViewSpec& view = specOf(m_session.viewing().view);
            view.isSqueezed && stage >= EyeCheck && stage != Result) {
            m_screen.copies = view.grid;
            if (stage == EyeCheck || stage == Ready) {
                say(phrase("The display must be in its 3D mode while this page has two halves."));
            }
        }
        return std::move(m_screen);
    }

private:
    using enum ExperimentAction;

    void say(const Message& text) { m_screen.paragraphs.push_back(m_wording.plain(text)); }

    ExperimentButton& offer(const std::string& name, const Message& label, ExperimentAction action,
                            bool isMain = false)
    {
        return m_screen.buttons.emplace_back(ExperimentButton{
            .name = name, .label = m_wording.plain(label), .action = action, .isMain = isMain});
    }

    void addSetUp()
    {
        using enum ExperimentSession::Stage;
        const ExperimentSession::Stage stage = m_session.stage();
        const ViewingSetup& viewing = m_session.viewing();
        m_screen.progress = m_wording.plain(
            phrase("Set-up %1 of %2").with(std::to_string(static_cast<int>(stage) + 1)).with("4"));
        if (stage != View) {
            offer("back", phrase("Back"), GoBack);
        }
        if (stage == View) {
            say(phrase("These experiments are for learning, and are no medical test. Your results "
                       "stay on this device. "
                       "You can stop at any time, and should if your eyes feel strained."));
            say(phrase(
                "Choose how you will see in stereo. If you wear glasses to read, keep them on."));
            for (const StereoView view : viewsForExperiments()) {
                m_screen.views.push_back(
                    {std::string(specOf(view).id), m_wording.plain(specOf(view).name)});
            }
            m_screen.view = specOf(viewing.view).id;
            m_screen.fieldLabel = m_wording.plain(phrase("Stereo view"));
        } else if (stage == Card) {
            say(phrase("Hold a bank card upright against the screen. Move the slider until the "
                       "grey bar is as wide as the card's short edge."));
            m_screen.stage = ExperimentScreen::Stage::Picture;
            m_screen.cardShare = m_session.cardShare();
            m_screen.fieldLabel = m_wording.plain(phrase("Width of the bar"));
        } else if (stage == Distance) {
            say(phrase("How far are your eyes from the screen? Measure it if you can, and keep "
                       "that distance. The long edge of an A4 sheet is 30 cm."));

            m_screen.distance =
                m_wording.plain(pattern("%1").with(Amount{viewing.distance, units::centimetre}));
            m_screen.fieldLabel = m_wording.plain(phrase("Viewing distance"));
        } else {
            say(viewing.isOverlaid() ? phrase("Put your stereo glasses on, and close your right "
                                              "eye. Which shape is clear?")
                                     : phrase("Fuse the two pictures, and then close your right "
                                              "eye. Which shape stays in the middle?"));
            m_screen.stage = ExperimentScreen::Stage::Picture;
            offer("ring", phrase("The ring"), SawRing);
            offer("cross", phrase("The cross"), SawCross);
            offer("both", phrase("Both alike"), SawBoth);
            return;
        }
        offer("next", phrase("Next"), GoOn, true);
    }

    void addResults(const EyeResults& results, bool isFresh)
    {
        const ExperimentSpec& spec = m_session.spec();
        bool lacksThreshold = false;
        for (const EyeMeasure measure : spec.measures) {
            if (results.contains(measure)) {
                const Message sentence = sentenceOn(measure, results.at(measure));
                say(isFresh ? sentence
                            : phrase("This was your previous result. %1").with(sentence));
                lacksThreshold |= !results.at(measure);
            }
        }
        const bool isCrosstalk = spec.experiment == ExperimentId::Crosstalk;
        if (isFresh && lacksThreshold) {
            say(isCrosstalk ? phrase("The leak may be too faint or too strong to match, or the "
                                     "other eye was open.")
                            : phrase("That is common, and is nothing that you did wrong. Random "
                                     "dots are hard for many people, and the glasses or "
                                     "the screen may be the cause. The rest of the course does not "
                                     "depend on it."));
        }
        if (isFresh) {
            say(pattern("%1 %2")
                    .with(isCrosstalk
                              ? phrase("Each dot is a trial, and is filled if the adjusted patch "
                                       "looked brighter.")
                              : phrase(
                                    "Each dot is a trial, and is filled if your answer was right."))
                    .with(phrase("The solid line is the estimate, and the band is its range. The "
                                 "dashed line is %1.")
                              .with(specOf(spec.measures.front()).source)));
        }
    }

    void addSummary()
    {
        const ExperimentSpec& spec = m_session.spec();
        const ViewingSetup& viewing = m_session.viewing();
        const EyeResults results = m_session.results();
        const bool isFresh = m_session.stage() == ExperimentSession::Stage::Result;
        m_screen.stage = isFresh ? ExperimentScreen::Stage::Plot : ExperimentScreen::Stage::Empty;
        if (!isFresh) {
            say(spec.measures.empty() ? spec.introduction
                                      : phrase("%1 It takes about two minutes. Answer with the "
                                               "buttons or the arrow keys.")
                                            .with(spec.introduction));
            say(m_session.suitsView() ? phrase("Your view is “%1”, from %2. Set up again if that "
                                               "has changed, or if this is another screen.")
                                            .with(specOf(viewing.view).name)
                                            .with(length(viewing.distance))
                                      : phrase("This experiment needs glasses. Set up again, and "
                                               "choose a view that uses them."));
        }
        addResults(results, isFresh);
        if (m_session.suitsView()) {
            offer("start", isFresh ? phrase("Try Again") : phrase("Start"), Start, !isFresh);
        }
        if (!isFresh) {
            offer("set-up", phrase("Set Up Again"), SetUpAgain);
        }
        if (withResultsOf(spec, results, {})) {
            offer("use", phrase("Use in the Lab"), UseInLab, isFresh);
        }
        if (!results.empty() && !spec.measures.empty()) {
            offer("save", phrase("Save My Results"), SaveResults);
        }
        if (!results.empty() && !spec.measures.empty() && !isFresh) {
            offer("forget", phrase("Delete My Results"), ForgetResults);
        }
        if (results.empty() && m_session.canRestoreResults()) {
            say(phrase(
                "Your results have been deleted. You can bring them back until you close this."));
            offer("restore", phrase("Bring Them Back"), RestoreResults);
        }
        m_screen.key += std::to_string(m_screen.buttons.size());
    }

    void addTrial()
    {
        const std::optional<TrialRun>& run = m_session.run();
        const EyeMeasure measure = run ? run->measure() : m_session.spec().measures.front();
        if (m_session.stage() == ExperimentSession::Stage::Break) {
            say(measure == EyeMeasure::FusionBehind
                    ? phrase("That was half. Look into the distance for a moment. Next, the dots "
                             "move behind the screen.")
                    : phrase("That was half. Now open your right eye, and close your left one."));
            offer("start", phrase("Continue"), Start, true);
            return;
        }
        // The run starts with its first picture, and has as many trials at any size.
        const TrialRun counted =
            run.value_or(TrialRun(m_session.spec(), m_session.viewing(), {400, 400}, 0));
        int left = 0;
        for (const Staircase& each : counted.staircases()) {
            left += each.task().trialCount - static_cast<int>(each.trials().size());
        }
        m_screen.progress = m_wording.plain(phrase("%1 to go").with(std::to_string(left)));
        m_screen.stage = ExperimentScreen::Stage::Picture;
        say(questionOf(measure));
        const bool hasFour = m_session.spec().experiment != ExperimentId::Crosstalk;
        for (const auto& [side, key, label] : {std::tuple(Side::Left, "Left", phrase("← Left")),
                                               {Side::Up, "Up", phrase("↑ Top")},
                                               {Side::Down, "Down", phrase("↓ Bottom")},
                                               {Side::Right, "Right", phrase("Right →")}}) {
            if (hasFour || side == Side::Left || side == Side::Right) {
                ExperimentButton& button = offer(std::string("answer-") + key, label, Answer);
                button.number = static_cast<int>(side);
                button.key = key;
            }
        }
    }

    void addDemonstration()
    {
        const auto& variations = m_session.spec().variations;
        m_screen.stage = m_session.isMoving() ? ExperimentScreen::Stage::MovingPicture
                                              : ExperimentScreen::Stage::Picture;
        say(variations.at(m_session.variation()).second);
        for (std::size_t index = 0; index < variations.size(); ++index) {
            offer("variation-" + std::to_string(index + 1), variations[index].first,
                  ChooseVariation, index == m_session.variation())
                .number = static_cast<double>(index);
        }
    }

    const ExperimentSession& m_session;
    Wording m_wording;
    ExperimentScreen m_screen{{}, {}};
};

} // namespace

ExperimentScreen experimentScreenOf(const ExperimentSession& session)
{
    return ExperimentScreenBuilder(session).build();
}

void act(ExperimentSession& session, ExperimentAction action, double number,
         const std::string& text, double seconds)
{
    using enum ExperimentAction;
    switch (action) {
    case Close:
    case SaveResults:
        break;
    case ChooseView:
        session.chooseView(
            entryNamed(phrase("view"), text, stereoViewTable(), &StereoViewSpec::id).view);
        break;
    case SizeCard:
        session.sizeCard(number);
        break;
    case GoOn:
        session.goOn(text);
        break;
    case GoBack:
        session.goBack();
        break;
    case SawRing:
    case SawCross:
    case SawBoth:
        session.takeEyeCheck(action == SawBoth ? std::nullopt : std::optional(action == SawRing));
        break;
    case SetUpAgain:
        session.setUpAgain();
        break;
    case Start:
        session.start();
        break;
    case Answer:
        session.answer(static_cast<Side>(number), seconds);
        break;
    case ChooseVariation:
        session.chooseVariation(static_cast<std::size_t>(number));
        break;
    case UseInLab:
        session.useInLab();
        break;
    case RestoreResults:
        session.restoreResults();
        break;
    case ForgetResults:
        session.forgetResults();
        break;
    }
}

Figure buildResultPlot(const ExperimentSession& session, glm::dvec2 size, const Typesetter& type,
                       double textSize)
{
    Sketch sketch(size, type, textSize);
    if (session.run() && session.run()->isOver()) {
        const std::vector<Staircase>& staircases = session.run()->staircases();
        const std::vector<std::optional<Threshold>> found = thresholdsOf(staircases);
        const glm::dvec2 way = size.x > 2 * size.y ? glm::dvec2(1, 0) : glm::dvec2(0, 1);
        const glm::dvec2 cell = size / (1.0 + (way * static_cast<double>(staircases.size() - 1)));
        for (std::size_t index = 0; index < staircases.size(); ++index) {
            sketch.setFrame(Rect::at(cell * way * static_cast<double>(index), cell));
            drawTrials(sketch, session.spec().measures[index], staircases[index], found[index]);
        }
    }
    return std::move(sketch).finish();
}

} // namespace parallax::ui
