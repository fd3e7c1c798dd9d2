#include "app/document/document.h"

#include "app/document/embedded_setup.h"
#include "app/document/files.h"
#include "app/document/language.h"
#include "app/document/lecture_json.h"
#include "app/document/setup_file.h"
#include "app/document/user_error.h"
#include "core/model/validation.h"
#include "core/scene/analysis.h"

#include <parallax/solve.h>

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace parallax::app {

namespace {

/// Saving must never overwrite the picture that a setup came from.
QString pathToSaveTo(const QString& opened)
{
    return isExportedPicture(opened) ? QString() : opened;
}

/// Stands in one history for the step that was last pushed onto another.
class Relay : public QUndoCommand {
public:
    explicit Relay(QUndoStack& history) : QUndoCommand(history.undoText()), m_history(history) {}

    void undo() override { m_history.undo(); }
    /// Also called when this is pushed, at which point the other history has nothing to redo.
    void redo() override { m_history.redo(); }

private:
    QUndoStack& m_history;
};

} // namespace

class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Setup before, Setup after, const QString& action)
        : QUndoCommand(action), m_document(document), m_before(std::move(before)),
          m_after(std::move(after))
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }

private:
    void restore(const Setup& setup)
    {
        // Undoing in mid-drag ends the drag.
        m_document.m_gesture.reset();
        if (setup != m_document.m_setup) {
            m_document.show(setup);
        }
    }

    Document& m_document;
    Setup m_before;
    Setup m_after;
};

/// Holds only the slides that differ, since a lecture may be long.
class Document::SlideChange : public QUndoCommand {
public:
    SlideChange(Document& document, const Lecture& after, const QString& action)
        : QUndoCommand(action), m_document(document)
    {
        const Lecture& before = document.m_slides;
        const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
        const auto [oldLast, newLast] =
            std::mismatch(before.rbegin(), std::reverse_iterator(oldFirst), after.rbegin(),
                          std::reverse_iterator(newFirst));
        m_start = oldFirst - before.begin();
        m_removed.assign(oldFirst, oldLast.base());
        m_added.assign(newFirst, newLast.base());
    }

    void undo() override { exchange(m_added, m_removed); }
    void redo() override { exchange(m_removed, m_added); }

private:
    void exchange(const Lecture& out, const Lecture& in)
    {
        Lecture& slides = m_document.m_slides;
        const auto gap =
            slides.erase(slides.begin() + m_start, slides.begin() + m_start + std::ssize(out));
        slides.insert(gap, in.begin(), in.end());
        emit m_document.slidesChanged();
    }

    Document& m_document;
    std::ptrdiff_t m_start = 0;
    Lecture m_removed;
    Lecture m_added;
};

Document::Document(const Work& work, const QString& path)
    : m_path(pathToSaveTo(path)), m_slides(work.slides)
{
    constexpr int stepsKept = 1000;
    for (QUndoStack* history : {&m_history, &m_asideHistory}) {
        history->setUndoLimit(stepsKept);
        m_histories.addStack(history);
    }
    m_history.setActive();
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::workChanged);
    show(work.setup);
}

Document::~Document()
{
    m_history.disconnect(this); // It signals as it goes.
}

Wording Document::wording() const
{
    Wording wording = wordingOf(m_setup.notation);
    wording.numbers = m_numbers;
    return wording;
}

void Document::setNumbers(Numbers numbers)
{
    if (std::exchange(m_numbers, numbers) != numbers) {
        emit changed();
    }
}

void Document::follow(const QObject* view, const std::function<void()>& refresh) const
{
    connect(this, &Document::changed, view, refresh);
    refresh();
}

void Document::show(const Setup& setup)
{
    m_solution = solve(setup.parameters);
    m_warnings = analyse(setup, m_solution);
    m_setup = setup;
    emit changed();
}

void Document::edit(const Setup& wanted, const QString& action)
{
    if (const auto refusal = validate(wanted.parameters)) {
        throw BadInput(plainText(refusal->reason, wording()));
    }
    const Setup setup = withPlanesFollowing(wanted, m_setup);
    if (setup == m_setup) {
        return;
    }
    if (m_gesture) {
        m_gesture->action = action;
        show(setup);
    } else {
        m_histories.activeStack()->push(new Change(*this, m_setup, setup, action));
    }
}

void Document::edit(const Parameters& parameters, const QString& action)
{
    Setup setup = m_setup;
    setup.parameters = parameters;
    edit(setup, action);
}

void Document::change(const QString& action, const std::function<void(Setup&)>& alter)
{
    Setup setup = m_setup;
    alter(setup);
    edit(setup, action);
}

void Document::changeSlides(const QString& action, const std::function<void(Lecture&)>& alter)
{
    endGesture();
    Lecture altered = m_slides;
    alter(altered);
    if (altered.size() > mostSlides) {
        throw BadInput(tr("A lecture holds at most %1 slides.").arg(mostSlides));
    }
    if (altered != m_slides) {
        m_history.push(new SlideChange(*this, altered, action));
        if (isAside()) {
            m_asideHistory.push(new Relay(m_history));
        }
    }
}

void Document::showAside(const Setup& setup)
{
    endGesture();
    if (!m_parked) {
        m_parked = m_setup;
    }
    m_asideHistory.clear();
    m_asideHistory.setActive();
    show(setup);
    emit replaced();
}

void Document::resume()
{
    if (const std::optional<Setup> own = std::exchange(m_parked, std::nullopt)) {
        m_gesture.reset();
        m_numbers = Numbers::Shown;
        m_history.setActive();
        show(*own);
        emit replaced();
    }
}

void Document::beginGesture()
{
    endGesture();
    m_gesture = Gesture{m_setup, {}};
}

void Document::endGesture()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->before != m_setup) {
        m_histories.activeStack()->push(
            new Change(*this, gesture->before, m_setup, gesture->action));
    }
    if (gesture) {
        emit gestureEnded();
    }
}

void Document::cancelGesture()
{
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        show(gesture->before);
    }
}

void Document::replace(const Work& work, const QString& path, bool isSaved)
{
    resume();
    m_gesture.reset();
    m_path = pathToSaveTo(path);
    m_history.clear();
    if (!isSaved) {
        m_history.resetClean();
    }
    m_slides = work.slides;
    show(work.setup);
    emit slidesChanged();
    emit replaced();
    emit fileChanged();
}

void Document::save(const QString& path)
{
    endGesture();
    writeAtomically(path, serialised(work(), QFileInfo(path).dir()));
    m_path = path;
    m_history.setClean();
    emit fileChanged();
}

} // namespace parallax::app
