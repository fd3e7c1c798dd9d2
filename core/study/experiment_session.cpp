#include "core/study/experiment_session.h"

#include "core/input/typed_number.h"
#include "core/input/user_error.h"

#include <cmath>

namespace parallax {
namespace {

// The range of the card's bar, in logical pixels. It covers a large television and a small phone.
constexpr double narrowestBar = 40;
constexpr double widestBar = 420;

ColourImage cardBarOn(glm::ivec2 canvas, double pixels)
{
    ColourImage image(canvas, {0, 0, 0, 255});
    const auto width = static_cast<int>(std::lround(pixels));
    const int start = (canvas.x - width) / 2;
    for (int y = canvas.y / 8; y < canvas.y * 7 / 8; ++y) {
        for (int x = std::max(0, start); x < std::min(canvas.x, start + width); ++x) {
            image.at(x, y) = {190, 196, 208, 255};
        }
    }
    return image;
}

} // namespace

ExperimentSession::ExperimentSession(Study& study, const ExperimentSpec& spec, double pixelRatio,
                                     std::uint32_t seed)
    : m_study(study), m_spec(&spec), m_pixelRatio(pixelRatio), m_seed(seed)
{
    const std::optional<ViewingSetup> earlier = recalledViewing(workspace().storage());
    m_viewing = earlier.value_or(ViewingSetup{.pixelSize = ViewingSetup().pixelSize / pixelRatio});
    m_stage = earlier ? Stage::Ready : Stage::View;
}

bool ExperimentSession::isMoving() const
{
    return m_stage == Stage::Demonstration && m_spec->experiment == ExperimentId::Pulfrich;
}

void ExperimentSession::turnTo(Stage stage)
{
    m_stage = stage;
    m_remark.reset();
}

void ExperimentSession::setUpAgain()
{
    turnTo(Stage::View);
}

void ExperimentSession::chooseView(StereoView view)
{
    m_viewing.view = view;
}

double ExperimentSession::cardShare() const
{
    return std::log(cardEdge / m_viewing.pixelSize / m_pixelRatio / narrowestBar) /
           std::log(widestBar / narrowestBar);
}

void ExperimentSession::sizeCard(double share)
{
    m_viewing.pixelSize =
        cardEdge / (m_pixelRatio * narrowestBar *
                    std::pow(widestBar / narrowestBar, std::clamp(share, 0.0, 1.0)));
}

void ExperimentSession::goOn(std::string_view typed)
{
    if (m_stage == Stage::Distance) {
        try {
            m_viewing.distance =
                lengthWithin(parseNumber(typed, Measure::Length,
                                         fieldContext(units::centimetre, workspace().wording())),
                             {0.2, 10});
            m_viewing.swapsEyes = false;
        } catch (const BadInput& error) {
            m_remark = error.reason();
            return;
        }
    }
    if (m_stage < Stage::EyeCheck) {
        turnTo(static_cast<Stage>(static_cast<int>(m_stage) + 1));
    }
}

void ExperimentSession::goBack()
{
    if (m_stage > Stage::View && m_stage <= Stage::EyeCheck) {
        turnTo(static_cast<Stage>(static_cast<int>(m_stage) - 1));
    }
}

void ExperimentSession::takeEyeCheck(std::optional<bool> sawOwnPicture)
{
    if (!sawOwnPicture) {
        m_remark = phrase("Then the two pictures are not being kept apart. Check that your glasses "
                          "suit the view, and "
                          "switch off any night light or colour filter of the screen. A faint "
                          "second shape is normal.");
    } else if (m_stage == Stage::EyeCheck) {
        // Side by side, exchanging the pictures would only turn one view into the other.
        m_viewing.swapsEyes = !*sawOwnPicture && m_viewing.isOverlaid();
        if (!*sawOwnPicture && !m_viewing.isOverlaid()) {
            m_viewing.view = m_viewing.view == StereoView::CrossEyed ? StereoView::SideBySide
                                                                     : StereoView::CrossEyed;
        }
        rememberViewing(workspace().storage(), m_viewing);
        turnTo(Stage::Ready);
    }
}

void ExperimentSession::start()
{
    if (m_stage != Stage::Break) {
        m_run.reset(); // The first picture starts the run, because its size limits the disparities.
    }
    if (m_stage >= Stage::Ready && suitsView()) {
        turnTo(m_spec->measures.empty() ? Stage::Demonstration : Stage::Trials);
    }
}

void ExperimentSession::answer(Side side, double seconds)
{
    if (m_stage != Stage::Trials || !m_run || std::abs(seconds - m_lastAnswer) < 0.4) {
        return;
    }
    m_lastAnswer = seconds;
    const std::size_t part = m_run->part();
    m_run->answer(side);
    if (m_run->isOver()) {
        EyeResults all = results();
        const std::vector<std::optional<Threshold>> found = thresholdsOf(m_run->staircases());
        for (std::size_t index = 0; index < found.size(); ++index) {
            all[m_spec->measures[index]] = found[index];
        }
        rememberResults(workspace().storage(), all);
        turnTo(Stage::Result);
    } else if (m_run->part() != part) {
        turnTo(Stage::Break);
    }
}

void ExperimentSession::useInLab()
{
    m_study.close(); // A lesson's step would drop the values again.
    if (const std::optional<Parameters> own =
            withResultsOf(*m_spec, results(), workspace().parameters())) {
        workspace().change(phrase("Use your results"),
                           [&](Setup& setup) { setup.parameters = *own; });
        if (m_spec->experiment != ExperimentId::Fusion) {
            workspace().navigator().show(firstStepOf(m_spec->experiment == ExperimentId::Acuity
                                                         ? FigureId::Acuity
                                                         : FigureId::Crosstalk));
        }
        const auto valueOf = [&](double degrees) { return angle(degrees, 2); };
        const Message budget = phrase("The lab's budget is now %1 in front and %2 behind. That is "
                                      "a third of what you fused, or less "
                                      "if the lab's screen would make the eyes diverge.")
                                   .with(valueOf(own->betaMin))
                                   .with(valueOf(own->betaMax));
        m_remark = m_spec->experiment == ExperimentId::Fusion
                       ? budget
                       : phrase("The lab now uses your result. Close this to see it there, where "
                                "Undo takes it back.");
    }
}

void ExperimentSession::forgetResults()
{
    if (EyeResults all = results(); !all.empty()) {
        m_forgotten = std::move(all);
    }
    rememberResults(workspace().storage(), {});
    turnTo(Stage::Ready);
}

void ExperimentSession::restoreResults()
{
    EyeResults all = results();
    all.merge(m_forgotten);
    rememberResults(workspace().storage(), all);
}

ColourImage ExperimentSession::picture(glm::ivec2 canvas, double seconds)
{
    if (m_stage == Stage::Card) {
        return cardBarOn(canvas, cardEdge / m_viewing.pixelSize);
    }
    const glm::ivec2 size = m_viewing.eyeSizeIn(canvas);
    if (m_stage == Stage::Trials) {
        if (!m_run) {
            m_run.emplace(*m_spec, m_viewing, size, m_seed++);
        }
        return combined(m_run->pictures(size), m_viewing, canvas);
    }
    return combined(
        m_stage == Stage::Demonstration
            ? demonstrationPictures(m_spec->experiment, m_variation, seconds, m_viewing, size)
            : eyeCheckPictures(size),
        m_viewing, canvas);
}

} // namespace parallax
