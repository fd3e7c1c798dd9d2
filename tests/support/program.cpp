#include "tests/support/program.h"

#include "tests/support/wine.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

namespace parallax::test {

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

Outcome run(const QString& program, const QStringList& arguments, bool hasDisplay,
            const QStringList& variables)
{
    if (isWindows && !program.endsWith(".com")) {
        return runOutsideWine(program, arguments);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables) {
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    if (!hasDisplay && !isWindows) {
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool hasEnded =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString labPath()
{
    return qEnvironmentVariable("PARALLAX_PROGRAM", PROGRAM_PATH);
}

Outcome runLab(const QStringList& arguments, bool hasDisplay, const QStringList& variables)
{
    return run(labPath(), arguments, hasDisplay, variables);
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace parallax::test
