#include "app/document/names.h"

#include "app/document/typed_number.h"

#include <QObject>

#include <algorithm>
#include <numeric>
#include <vector>

namespace parallax::app {
namespace {

QString comparable(const QString& name)
{
    constexpr qsizetype longerThanAnyName = 100;
    return normalisedInput(name.left(longerThanAnyName)).replace('_', '-');
}

/// The fewest letters to add, drop or change.
int editDistance(const QString& from, const QString& to)
{
    QList<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const int changed = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({changed, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.last();
}

} // namespace

BadInput unknownName(const QString& kind, const QString& name, const QStringList& known)
{
    const QString nearest = std::ranges::min(known, {}, [&](const QString& candidate) {
        return editDistance(comparable(name), comparable(candidate));
    });
    QString message =
        QObject::tr("Unknown %1 %2. The nearest is %3.").arg(kind, quoted(name), quoted(nearest));
    constexpr qsizetype mostToList = 8;
    if (known.size() > 1 && known.size() <= mostToList) {
        message += " " + QObject::tr("The choices are: %1.").arg(known.join(", "));
    }
    return BadInput(message);
}

qsizetype indexOfName(const QString& kind, const QString& name, const QStringList& known)
{
    const auto found = std::ranges::find(known, comparable(name), comparable);
    if (found == known.end()) {
        throw unknownName(kind, name, known);
    }
    return found - known.begin();
}

} // namespace parallax::app
