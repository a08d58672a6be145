#pragma once

#include <QStringList>

namespace faultline {

/// A way in which a tool fails whose cure is known.
struct KnownCause {
    /// Matches the tool's output, and may capture one text.
    QString pattern;
    /// Gives what `withCure` makes.
    QString (*explain)(const QString& captured, const QStringList& command) = nullptr;
};

/// What a runner knows of its tools' failures. It serves every run, as any command may start those tools.
struct ToolAdvice {
    /// For each pattern that matches the whole name of a program, the command that installs it.
    QList<std::pair<QString, QString>> installCommands;
    /// The first that matches is given.
    QList<KnownCause> causes;
    /// Matches a line in which a compiler or linker complains.
    QString complaintPattern;
    /// Matches the start of the line with which the tool begins to say why it failed.
    QString errorHeadingPattern;
};

QString withCure(const QString& cause, const QString& cure);

/// "X was not found", and how to get it.
QString missingProgram(const QString& program);

/// The cause of a tool's failure and the command that cures it, where the output shows a known one; else empty.
QString knownCause(const QStringList& command, const QString& output);

/// Why a step failed: a known cause, or else the lines of its output that matter most.
QString diagnose(const QStringList& command, const QString& output);

} // namespace faultline
