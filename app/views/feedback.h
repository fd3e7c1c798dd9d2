#pragma once

#include "core/figure/figure.h"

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

    /// HTML; an empty string withdraws the remark.
    void say(Kind kind, const QString& html);
    [[nodiscard]] const QString& said(Kind kind) const;

signals:
    void litChanged();
    void saidChanged();

private:
    Link m_lit;
    std::array<QString, 3> m_said;
};

} // namespace parallax::app
