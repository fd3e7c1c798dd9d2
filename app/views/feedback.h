#pragma once

#include "core/figure/figure.h"
#include "core/text/wording.h"

#include <QObject>

namespace parallax::app {

/// What the views tell the user and each other that is no part of the document.
class Feedback : public QObject {
    Q_OBJECT

public:
    /// In rising order of importance; the status line shows the most important that is set.
    enum class Kind { Hint, Notice, Refusal };

    /// The quantity under the pointer or in focus. Every view lights its own part for it.
    [[nodiscard]] Link lit() const { return m_lit; }
    void light(Link link);
    /// Lights what is under the pointer and says what its symbol means, and then `hint`.
    void pointAt(Link link, const Wording& wording, const QString& hint);

    /// HTML; an empty string withdraws the remark.
    void say(Kind kind, const QString& html);
    [[nodiscard]] const QString& said(Kind kind) const;
    /// Puts text on the clipboard, and says so.
    void copy(const QString& text, const QString& notice);
    /// HTML for such a link.
    static QString linkTo(const QString& action, const QString& text);

signals:
    void litChanged();
    void saidChanged();
    /// A link in a remark was clicked. It names an action of the window.
    void actionRequested(const QString& name);

private:
    Link m_lit;
    std::array<QString, 3> m_said;
};

} // namespace parallax::app
