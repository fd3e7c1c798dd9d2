#pragma once

#include "core/scene/setup.h"
#include "core/text/wording.h"

#include <parallax/solution.h>

#include <QObject>
#include <QUndoStack>

#include <optional>

namespace parallax::app {

/// The one setup on show, its solution, its history and its file. Every edit passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `setup` must be valid.
    explicit Document(const Setup& setup, const QString& path = {});

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const Parameters& parameters() const { return m_setup.parameters; }
    [[nodiscard]] const Solution& solution() const { return m_solution; }
    /// Those of the solution and those about the scene.
    [[nodiscard]] const std::vector<Warning>& warnings() const { return m_warnings; }
    /// How this document's messages are put into words.
    [[nodiscard]] Wording wording() const;

    /// Calls `refresh` now and after every change, for as long as `view` lives.
    void follow(const QObject* view, const std::function<void()>& refresh) const;

    /// One undo step named `action`, or part of the gesture under way. Throws `BadInput` and
    /// changes nothing if the parameters are refused.
    void edit(const Setup& wanted, const QString& action);
    void edit(const Parameters& parameters, const QString& action);
    /// The same, for what `alter` does to a copy of the setup.
    void change(const QString& action, const std::function<void(Setup&)>& alter);

    /// All edits from here to `endGesture` make one undo step.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    [[nodiscard]] bool isInGesture() const { return m_gesture.has_value(); }

    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    /// Starts afresh with a valid setup that was read from `path`.
    void replace(const Setup& setup, const QString& path);
    /// Throws `UserError` and changes nothing on failure.
    void save(const QString& path);

signals:
    void changed();
    void gestureEnded();
    /// Another file was opened.
    void replaced();
    /// The path or the modified state.
    void fileChanged();

private:
    class Change;
    struct Gesture {
        Setup before;
        QString action;
    };

    void show(const Setup& setup);

    Setup m_setup;
    Solution m_solution;
    std::vector<Warning> m_warnings;
    std::optional<Gesture> m_gesture;
    QString m_path;
    QUndoStack m_history;
};

} // namespace parallax::app
