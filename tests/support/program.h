#pragma once

#include <QJsonObject>
#include <QStringList>

namespace parallax::test {

struct Outcome {
    int exitCode = -1; ///< −1 after a crash.
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

/// Runs any program. Without `hasDisplay`, it runs as it would on a server.
Outcome run(const QString& program, const QStringList& arguments, bool hasDisplay = false);
/// Runs parallax-lab.
Outcome runLab(const QStringList& arguments, bool hasDisplay = false);

QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace parallax::test
