#pragma once

#include "app/document/language.h"
#include "app/document/user_error.h"

#include <QObject>
#include <QStringList>

#include <iterator>

namespace parallax::app {

/// Says that `name` is no known `kind` of thing, and names the nearest that is.
BadInput unknownName(const QString& kind, const QString& name, const QStringList& known);

/// The place of a name among `known`, ignoring case, outer spaces and - for _. Throws `BadInput`.
qsizetype indexOfName(const QString& kind, const QString& name, const QStringList& known);

/// The entry of a table whose `id` member is `name`. Throws `BadInput`.
template <typename Table, typename Member>
const auto& entryNamed(const QString& kind, const QString& name, const Table& table, Member id)
{
    QStringList known;
    for (const auto& entry : table) {
        known.append(toQString(entry.*id));
    }
    return *std::next(std::begin(table), indexOfName(kind, name, known));
}

} // namespace parallax::app
