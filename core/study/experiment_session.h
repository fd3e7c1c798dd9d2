#pragma once

#include "core/study/eye_results.h"
#include "core/study/study.h"

namespace parallax {

/// The width of the bar that the short edge of a bank card is held against, in metres (ISO/IEC
/// 7810).
inline constexpr double cardEdge = 0.05398;

/// Leads a student through the set-up and one experiment.
class ExperimentSession {
public:
    enum class Stage {
        View,
        Card,
        Distance,
        EyeCheck,
        Ready,
        Break,
        Trials,
        Result,
        Demonstration
    };

    /// `pixelRatio` is the number of the screen's own pixels in a logical one.
    ExperimentSession(Study& study, const ExperimentSpec& spec, double pixelRatio,
                      std::uint32_t seed);

    [[nodiscard]] const ExperimentSpec& spec() const { return *m_spec; }
    [[nodiscard]] Workspace& workspace() const { return m_study.workspace(); }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] const ViewingSetup& viewing() const { return m_viewing; }
    [[nodiscard]] const std::optional<TrialRun>& run() const { return m_run; }
    [[nodiscard]] std::size_t variation() const { return m_variation; }
    /// What went wrong with the last step, or what it did.
    [[nodiscard]] const std::optional<Message>& remark() const { return m_remark; }
    [[nodiscard]] EyeResults results() const { return recalledResults(workspace().storage()); }
    [[nodiscard]] bool isMoving() const;
    [[nodiscard]] bool suitsView() const
    {
        return m_viewing.isOverlaid() || !needsOverlaidView(*m_spec);
    }

    // The set-up.
    void setUpAgain();
    void chooseView(StereoView view);
    /// The place of the slider that sizes the card's bar, from 0 to 1.
    [[nodiscard]] double cardShare() const;
    void sizeCard(double share);
    /// Goes to the next stage of the set-up. `typed` is the viewing distance, where that is asked
    /// for.
    void goOn(std::string_view typed);
    void goBack();
    /// Takes which shape the left eye saw. Nothing means that it saw both alike.
    void takeEyeCheck(std::optional<bool> sawOwnPicture);

    // The experiment.
    void start();
    /// An answer that follows the last within 0.4 seconds is a double tap, and is
    /// ignored.
    void answer(Side side, double seconds);
    void chooseVariation(std::size_t index) { m_variation = index; }
    void useInLab();
    void forgetResults();
    [[nodiscard]] bool canRestoreResults() const { return !m_forgotten.empty(); }
    void restoreResults();

    /// Draws what is on show, for a canvas of this many of the screen's own pixels.
    ColourImage picture(glm::ivec2 canvas, double seconds);

private:
    void turnTo(Stage stage);

    Study& m_study;
    const ExperimentSpec* m_spec;
    double m_pixelRatio;
    std::uint32_t m_seed;
    Stage m_stage = Stage::View;
    ViewingSetup m_viewing;
    std::optional<TrialRun> m_run;
    std::size_t m_variation = 0;
    std::optional<Message> m_remark;
    double m_lastAnswer = -1;
    EyeResults m_forgotten;
};

} // namespace parallax
