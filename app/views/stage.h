#pragma once

#include "app/document/document.h"
#include "core/derivation/route.h"

namespace parallax::app {

/// Which figure the diagram pane shows, and how far the user has come in the derivations. Neither
/// is part of the document.
class Stage : public QObject {
    Q_OBJECT

public:
    explicit Stage(const Document& document);

    [[nodiscard]] const Place& shown() const { return m_shown; }
    /// Always a step of a derivation: the one on show, or the last that was.
    [[nodiscard]] const Place& cursor() const { return m_cursor; }

    void show(const Place& place);
    /// Back (−1) or on (+1). From any other figure, it first returns to the cursor.
    void step(int way);
    [[nodiscard]] bool canStep(int way) const;

signals:
    void changed();

private:
    void followMode();

    const Document& m_document;
    Mode m_mode;
    Place m_shown;
    Place m_cursor;
};

} // namespace parallax::app
