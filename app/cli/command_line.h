#pragma once

#include "app/export/export_options.h"
#include "core/lecture/lecture.h"
#include "core/scene/setup.h"

#include <QCommandLineParser>
#include <QSize>

#include <optional>

namespace parallax::app {

enum class Command { Window, Solve, Export, Render, List, Code, Worksheet };

/// The program's arguments. All members throw `BadInput`, naming the cause.
class CommandLine {
public:
    /// Also installs the language, so that its own errors are translated.
    explicit CommandLine(const QStringList& arguments);

    [[nodiscard]] Command command() const { return m_command; }
    /// The argument after the command: a file, or what to list. Empty if there is none.
    [[nodiscard]] const QString& operand() const { return m_operand; }
    [[nodiscard]] const QString& language() const { return m_language; }
    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QString required(const QString& option) const;
    /// Every option that was given.
    [[nodiscard]] ExportFlags flags() const;

    /// Defaults, preset, file and `--set`, in that order. Warns of a `--set` that has no effect.
    [[nodiscard]] Work work() const;
    [[nodiscard]] Setup setup() const { return work().setup; }

    [[nodiscard]] static QString help();

private:
    [[nodiscard]] Work withModels(Work work) const;
    void readPositionals();
    void refuseForeignOptions() const;

    QCommandLineParser m_parser;
    Command m_command = Command::Window;
    QString m_operand;
    QString m_model;
    QString m_language;
};

} // namespace parallax::app
