#include "core/workspace/workspace.h"

#include "core/input/parameter_input.h"
#include "core/input/user_error.h"
#include "core/scene/analysis.h"

#include <parallax/solve.h>

#include <algorithm>
#include <utility>

namespace parallax {

namespace {

Change differenceOf(const Setup& before, const Setup& after)
{
    // The binding does not compile until a new member of `Setup` has been given its part below.
    const auto& [parameters, scene, view, isTrueScale, notation, parallaxUnit, pinned, swapsEyes,
                 showsZeroPlane, hasFloatingWindow, planesFollowScene, annotations, viewpoints,
                 figureStereo, ghost, script, classResults, ownRig] = before;
    const auto unless = [](bool isSame, Change part) { return isSame ? Change::None : part; };
    return unless(parameters == after.parameters, Change::Parameters) |
           unless(scene == after.scene && planesFollowScene == after.planesFollowScene,
                  Change::Scene) |
           unless(view == after.view && swapsEyes == after.swapsEyes &&
                      showsZeroPlane == after.showsZeroPlane &&
                      hasFloatingWindow == after.hasFloatingWindow && ownRig == after.ownRig,
                  Change::View) |
           unless(isTrueScale == after.isTrueScale && parallaxUnit == after.parallaxUnit &&
                      pinned == after.pinned && annotations == after.annotations &&
                      figureStereo == after.figureStereo && ghost == after.ghost &&
                      classResults == after.classResults && ownRig == after.ownRig,
                  Change::DiagramOptions) |
           unless(viewpoints == after.viewpoints, Change::Viewpoint) |
           unless(script == after.script, Change::Shots) |
           unless(notation == after.notation, Change::Wording);
}

} // namespace

Workspace::Workspace(const Document& document, Language language, Storage storage)
    : m_setup(document.setup), m_solution(solve(m_setup.parameters)),
      m_warnings(analyse(m_setup, m_solution)), m_slides(document.slides),
      m_homework(document.homework), m_house(document.house),
      m_shots(std::make_shared<const Shots>(document.shots)), m_language(std::move(language)),
      m_storage(std::move(storage)), m_display(recalledDisplay(m_storage)),
      m_history([this] { announce(Change::History | Change::Document); }),
      m_asideHistory([this] { announce(Change::History); }), m_navigator(*this, document.figureStep)
{

    seek(document.playhead);
    m_navigator.show(document.figureStep);
}

void Workspace::announce(Change change)
{
    const Batch batch(*this);
    m_unreported = m_unreported | change;
}

void Workspace::addFollower(std::function<void(Change)> follower)
{
    m_followers.push_back(std::move(follower));
}

void Workspace::endBatch()
{
    // The batch stays open while the followers react, so their own changes join it.
    Change all = Change::None;
    while (m_openBatches == 1 && m_unreported != Change::None) {
        if (touches(m_unreported, Change::Figure) && isOnSlide() && !m_gesture &&
            m_navigator.shown() != m_slides[m_chosenSlide].figureStep) {
            writeToSlide(phrase("Change figure"));
        }
        const Change change = std::exchange(m_unreported, Change::None);
        all = all | change;
        for (const auto& follower : m_followers) {
            follower(change);
        }
    }
    --m_openBatches;
    if (all != Change::None) {
        notify(all);
    }
}

void Workspace::setTransient(Transient transient)
{
    if (!specOf(transient.viewOf(m_setup)).isAnimated()) {
        transient.milliseconds.reset();
    }
    if (!playhead()) {
        transient.playingShots.reset();
    }
    if (std::exchange(m_transient, transient) != transient) {
        announce(Change::Transient);
    }
}

void Workspace::togglePlaying()
{
    Transient transient = m_transient;
    transient.milliseconds = transient.milliseconds ? std::nullopt : std::optional<std::int64_t>(0);
    setTransient(transient);
}

void Workspace::passTime(int milliseconds)
{
    if (m_transient.milliseconds) {
        *m_transient.milliseconds += milliseconds;
        announce(Change::Transient);
    }
}

void Workspace::undo()
{
    const Batch batch(*this);
    activeHistory().undo();
}

void Workspace::redo()
{
    const Batch batch(*this);
    activeHistory().redo();
}

void Workspace::setLanguage(Language language)
{
    m_language = std::move(language);
    announce(Change::Language);
}

void Workspace::setDisplay(const RealDisplay& display)
{
    m_display = display;
    rememberDisplay(m_storage, display);
    announce(Change::Display);
}

Wording Workspace::wording() const
{
    Wording wording = m_language.wording;
    wording.notation = m_setup.notation;
    wording.numbers = m_numbers;
    return wording;
}

void Workspace::setNumbers(Numbers numbers)
{
    if (std::exchange(m_numbers, numbers) != numbers) {
        announce(Change::Wording);
    }
}

void Workspace::show(const Setup& setup)
{
    const Batch batch(*this);
    const Change change = differenceOf(m_setup, setup);
    if (touches(change, Change::Setup)) {
        m_solution = solve(setup.parameters);
        m_warnings = analyse(setup, m_solution);
    }
    announce(change);
    Transient transient = m_transient;
    if (setup.view != m_setup.view) { // A view that has just been chosen is the one to show.
        transient.view.reset();
    }
    m_setup = setup;
    setTransient(transient);
    m_navigator.followSetup();
}

void Workspace::restore(const State& wanted)
{
    m_gesture.reset(); // Undoing in mid-drag ends the drag.
    closeSlide();
    show(wanted);
}

void Workspace::recordEdit(const State& before, const Message& action)
{
    if (isOnSlide()) {
        writeToSlide(action);
        return;
    }
    activeHistory().record(
        {action, [this, before] { restore(before); }, [this, after = state()] { restore(after); }});
}

void Workspace::edit(const Setup& wanted, const Message& action)
{
    checkEdited(wanted.parameters);
    // Each kind of display has its own frame and scale, in which the old objects would be lost.
    const bool needsLayout =
        wanted.parameters.display != m_setup.parameters.display && wanted.scene == m_setup.scene;
    editExactly(withPlanesFollowing(needsLayout ? refitted(wanted) : wanted, m_setup), action);
}

void Workspace::editExactly(const Setup& setup, const Message& action)
{
    if (setup != m_setup) {
        commit(stateWith(setup), action);
    }
}

void Workspace::commit(const State& wanted, const Message& action)
{
    const Batch batch(*this);
    const State before = state();
    if (wanted.shots != m_shots) { // The user is working on this frame, so the shots stop there.
        Transient stopped = m_transient;
        stopped.playingShots.reset();
        setTransient(stopped);
    }
    show(wanted);
    if (m_gesture) {
        m_gesture->action = action;
    } else if (!before.hasWorkOf(state())) {
        recordEdit(before, action);
    }
}

void Workspace::edit(const Parameters& parameters, const Message& action)
{
    change(action, [&](Setup& setup) { setup.parameters = parameters; });
}

void Workspace::change(const Message& action, const std::function<void(Setup&)>& alter)
{
    Setup setup = m_setup;
    alter(setup);
    edit(setup, action);
}

void Workspace::setHomework(const Homework& homework)
{
    endGesture();
    if (homework != m_homework) {
        applyToDocument({phrase("Edit worksheet"),
                         [this, before = m_homework] { m_homework = before; },
                         [this, homework] { m_homework = homework; }});
    }
}

void Workspace::setHouse(const HouseStyle& house)
{
    endGesture();
    if (const auto faintness = faintnessOf(house.colours)) {
        throw BadInput(*faintness);
    }
    const auto taking = [this](const HouseStyle& taken) {
        return [this, taken] {
            m_house = taken;
            announce(Change::Slides);
        };
    };
    if (house != m_house) {
        applyToDocument({phrase("Change house style"), taking(m_house), taking(house)});
    }
}

void Workspace::applyToDocument(History::Entry entry)
{
    const Batch batch(*this);
    const Message action = entry.action;
    entry.redo();
    m_history.record(std::move(entry));
    // During a lesson, Undo uses the lesson's history, which forwards to the document's.
    if (isAside()) {
        m_asideHistory.record({action, [this] { m_history.undo(); }, [this] { m_history.redo(); }});
    }
}

void Workspace::beginGesture()
{
    endGesture();
    m_gesture = Gesture{state(), {}};
}

void Workspace::endGesture()
{
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        const Batch batch(*this);
        show(state()); // The depth script has waited for this.
        if (!gesture->before.hasWorkOf(state())) {
            recordEdit(gesture->before, gesture->action);
        }
        announce(Change::GestureEnd);
    }
}

void Workspace::cancelGesture()
{
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        const Batch batch(*this);
        show(gesture->before);
        announce(Change::GestureEnd);
    }
}

void Workspace::showAside(const Setup& setup)
{
    const Batch batch(*this);
    endGesture();
    closeSlide();
    seek(std::nullopt);
    if (!m_parked) {
        m_parked = {m_setup, m_navigator.shown()};
    }
    m_asideHistory.clear(true);
    show(setup);
    announce(Change::Setup | Change::Replacement);
}

void Workspace::resume()
{
    if (const std::optional<Parked> own = std::exchange(m_parked, std::nullopt)) {
        const Batch batch(*this);
        m_gesture.reset();
        m_numbers = Numbers::Shown;
        show(own->setup);
        m_navigator.show(own->figureStep);
        announce(Change::Setup | Change::History | Change::Replacement);
    }
}

void Workspace::replace(const Document& document, bool isSaved)
{
    const Batch batch(*this);
    resume();
    m_gesture.reset();
    m_slides = document.slides;
    m_homework = document.homework;
    m_house = document.house;
    m_behindSlide.reset();
    m_chosenSlide = 0;
    show(State{document.setup,
               document.shots == *m_shots ? m_shots : std::make_shared<const Shots>(document.shots),
               document.playhead});
    m_navigator.show(document.figureStep);
    m_history.clear(isSaved);
    announce(Change::Setup | Change::Slides | Change::Replacement);
}

} // namespace parallax
