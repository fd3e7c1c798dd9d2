#pragma once

#include <QString>

#include <cstdint>

namespace parallax::app {

enum class Stream : std::uint8_t { Output, Errors };

/// A file or a pipe gets UTF-8 with bare line feeds, on every system. False leaves the cause in
/// `errno`.
bool writeTo(Stream stream, const QString& text);

/// The system's words for a value of `errno`.
QString errnoText(int error);

/// Windows otherwise puts a carriage return before each byte that looks like a line feed.
void keepBytesAsWritten(Stream stream);

/// Shows `text` in a box where standard error leads nowhere, as after a double click on Windows.
/// Returns whether it did.
bool showIfUnheard(const QString& text);

} // namespace parallax::app
