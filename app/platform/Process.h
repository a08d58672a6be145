#pragma once

#include "support/Task.h"

#include <QMap>
#include <QStringList>

#include <csignal>

namespace faultline {

struct Launch {
    QStringList command;
    QString folder;
    /// Added to ours.
    QMap<QString, QString> environment;
    /// 0 for no limit.
    int seconds = 0;
    /// Sent first when time is up, so that the programs can save what they have.
    int stopSignal = SIGTERM;
    /// If set, standard output goes there, whole, and only standard error counts as output.
    QString outputFile;
    /// Gets the output as it comes.
    std::function<void(const QString&)> onOutput;
    /// Asked several times a second whether time is up.
    std::function<bool()> isOverdue;
    /// A sandbox's command, which is given `command` to run.
    QStringList wrapper;
    /// Called in the new process, where it must not allocate.
    std::function<void()> beforeExec;
};

struct ProcessResult {
    bool wasStarted = false;
    bool timedOut = false;
    /// The exit status or, as in a shell, 128 more than the signal that killed it.
    int status = -1;
    /// Both streams. Of a flood, only the start and the end are kept.
    QString output;

    bool succeeded() const { return status == 0 && !timedOut; }
};

/// Runs a program and waits for it. However it ends, or if `task` is cancelled, whatever it started is ended too.
ProcessResult runProcess(const Launch& launch, const Task& task);

/// Splits a command as a shell would, with quotes and variables, but runs nothing. Throws an Error if it cannot.
QStringList splitCommand(const QString& command);

struct ParsedCommand {
    /// Those that are set in front of the program.
    QMap<QString, QString> variables;
    QStringList words;
};

ParsedCommand parseCommand(const QString& command);
/// The reverse, for showing a command.
QString joinCommand(const QStringList& words);

} // namespace faultline
