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

/// Runs any program. Without `hasDisplay`, it runs as it would on a server. `variables` are added
/// to its environment, each as NAME=VALUE.
Outcome run(const QString& program, const QStringList& arguments, bool hasDisplay = false,
            const QStringList& variables = {});
/// The parallax-lab that was built, or the one that PARALLAX_PROGRAM names.
QString labPath();
Outcome runLab(const QStringList& arguments, bool hasDisplay = false,
               const QStringList& variables = {});

QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace parallax::test
