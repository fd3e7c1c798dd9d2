#pragma once

#include <QList>
#include <QString>

#include <functional>

class QMenuBar;

namespace parallax::app {

class Document;
class Feedback;

/// Something that the search can find. Its words are plain text.
struct SearchTarget {
    QString title;
    QString place;    ///< Its menu, or its kind.
    QString keys;     ///< Its shortcut, if it has one.
    QString keywords; ///< They find it too, and are not shown.
    std::function<void()> run;
};

/// The menus' commands that can be run now, which include the figures; the lessons; the exercises;
/// and the presets.
QList<SearchTarget> searchTargetsOf(const QMenuBar& menus, Document& document, Feedback& feedback);

} // namespace parallax::app
