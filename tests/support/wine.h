#pragma once

#include "tests/support/program.h"

#include <QOperatingSystemVersion>

namespace parallax::test {

constexpr bool isWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// Runs a program of the Linux system around Wine, so that what the Windows build writes has the
/// same readers. Paths with a drive letter are translated.
Outcome runOutsideWine(const QString& program, const QStringList& arguments);

} // namespace parallax::test

#define SKIP_ON_WINDOWS(reason)                                                                    \
    do {                                                                                           \
        if (parallax::test::isWindows) {                                                           \
            QSKIP(reason);                                                                         \
        }                                                                                          \
    } while (false)
