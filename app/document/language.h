#pragma once

#include "core/text/wording.h"

#include <QString>
#include <QStringList>

namespace parallax::app {

/// "en", "pt_BR" and "ko".
QStringList languageCodes();
/// The one of those that the system prefers.
QString systemLanguage();
/// Sets the language of the running application: its words and its form of numbers.
void installLanguage(const QString& code);

/// The installed language, for `core`.
Wording currentWording();
/// The same with a setup's own symbols.
Wording wordingOf(const Notation& notation);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString plainText(const Message& message, const Wording& wording = currentWording());

} // namespace parallax::app
