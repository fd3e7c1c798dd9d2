#pragma once

#include "core/lecture/lecture.h"
#include "core/scene/setup.h"
#include "core/text/wording.h"

#include <parallax/solution.h>

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>

#include <optional>

namespace parallax::app {

/// The one setup on show, its solution, the slides, their history and their file. Every edit passes
/// through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// `work` must be valid.
    explicit Document(const Work& work, const QString& path = {});
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const Parameters& parameters() const { return m_setup.parameters; }
    [[nodiscard]] const Solution& solution() const { return m_solution; }
    /// Those of the solution and those about the scene.
    [[nodiscard]] const std::vector<Warning>& warnings() const { return m_warnings; }
    /// How this document's messages are put into words.
    [[nodiscard]] Wording wording() const;
    /// Whether they give the values away. That is no part of the work.
    void setNumbers(Numbers numbers);
    [[nodiscard]] bool hidesNumbers() const { return m_numbers != Numbers::Shown; }

    /// Calls `refresh` now and after every change, for as long as `view` lives.
    void follow(const QObject* view, const std::function<void()>& refresh) const;

    /// One undo step named `action`, or part of the gesture under way. Throws `BadInput` and
    /// changes nothing if the parameters are refused.
    void edit(const Setup& wanted, const QString& action);
    void edit(const Parameters& parameters, const QString& action);
    /// The same, for what `alter` does to a copy of the setup.
    void change(const QString& action, const std::function<void(Setup&)>& alter);

    [[nodiscard]] const Lecture& slides() const { return m_slides; }
    /// One undo step. Throws `BadInput` and changes nothing past the limit on slides.
    void changeSlides(const QString& action, const std::function<void(Lecture&)>& alter);

    /// Shows another setup, with a history of its own, and keeps the user's as it is until
    /// `resume`.
    void showAside(const Setup& setup);
    void resume();
    [[nodiscard]] bool isAside() const { return m_parked.has_value(); }

    /// All edits from here to `endGesture` make one undo step.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    [[nodiscard]] bool isInGesture() const { return m_gesture.has_value(); }

    /// Its active stack is that of the setup on show.
    [[nodiscard]] QUndoGroup& histories() { return m_histories; }
    /// What is saved: the user's own setup, even while another is on show.
    [[nodiscard]] Work work() const { return {m_parked.value_or(m_setup), m_slides}; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    /// Starts afresh with valid work that belongs in `path`.
    void replace(const Work& work, const QString& path, bool isSaved = true);
    /// Throws `UserError` and changes nothing on failure.
    void save(const QString& path);

signals:
    void changed();
    void gestureEnded();
    void slidesChanged();
    /// Something that is saved has changed.
    void workChanged();
    /// Another file was opened, or another setup was put aside or taken up.
    void replaced();
    /// The path or the modified state.
    void fileChanged();

private:
    class Change;
    class SlideChange;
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
    Lecture m_slides;
    std::optional<Setup> m_parked;
    Numbers m_numbers = Numbers::Shown;
    QUndoStack m_history;
    QUndoStack m_asideHistory;
    QUndoGroup m_histories;
};

} // namespace parallax::app
