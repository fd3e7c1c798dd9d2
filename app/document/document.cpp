#include "app/document/document.h"

#include "app/document/embedded_setup.h"
#include "app/document/files.h"
#include "app/document/language.h"
#include "app/document/setup_file.h"
#include "app/document/user_error.h"
#include "core/model/validation.h"
#include "core/scene/analysis.h"

#include <parallax/solve.h>

#include <QFileInfo>

#include <utility>

namespace parallax::app {

namespace {

/// Saving must never overwrite the picture that a setup came from.
QString pathToSaveTo(const QString& opened)
{
    return isExportedPicture(opened) ? QString() : opened;
}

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

Document::Document(const Setup& setup, const QString& path) : m_path(pathToSaveTo(path))
{
    constexpr int stepsKept = 1000;
    m_history.setUndoLimit(stepsKept);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    show(setup);
}

Wording Document::wording() const
{
    return wordingOf(m_setup.notation);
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
        m_history.push(new Change(*this, m_setup, setup, action));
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

void Document::beginGesture()
{
    endGesture();
    m_gesture = Gesture{m_setup, {}};
}

void Document::endGesture()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->before != m_setup) {
        m_history.push(new Change(*this, gesture->before, m_setup, gesture->action));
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

void Document::replace(const Setup& setup, const QString& path)
{
    m_gesture.reset();
    m_path = pathToSaveTo(path);
    m_history.clear();
    show(setup);
    emit replaced();
    emit fileChanged();
}

void Document::save(const QString& path)
{
    endGesture();
    writeAtomically(path, serialised(m_setup, QFileInfo(path).dir()));
    m_path = path;
    m_history.setClean();
    emit fileChanged();
}

} // namespace parallax::app
