#pragma once

#include "support/Task.h"

#include <QMap>
#include <QStringList>

class QProcess;

namespace faultline {

/// How programs are first asked to end when their time is up. Those that are left a little later are killed.
enum class StopRequest {
    Quit,
    /// As by Ctrl+C.
    Interrupt,
    Kill,
    /// A helper of ours that runs inside an interpreter catches this one, and writes where the test was.
    WriteStack,
    /// A helper of ours that is linked into the program catches this one, and saves its stack and its coverage.
    SaveCoverage,
};

struct Launch {
    QStringList command;
    QString folder;
    /// Added to ours.
    QMap<QString, QString> environment;
    /// 0 for no limit.
    int seconds = 0;
    StopRequest stopRequest = StopRequest::Quit;
    /// If set, standard output goes there, whole, and only standard error counts as output.
    QString outputFile;
    /// Gets the output as it comes.
    std::function<void(const QString&)> onOutput;
    /// Asked several times a second whether time is up.
    std::function<bool()> isOverdue;
    /// A sandbox's command, which is given `command` to run.
    QStringList wrapper;
    /// A sandbox's last step, which is taken in the new process and must not allocate.
    std::function<void()> beforeExec;
    /// What it reads as standard input; by default nothing.
    QString inputFile;
};

struct ProcessResult {
    bool wasStarted = false;
    bool timedOut = false;
    /// The exit status, as the system's shell would give it.
    int status = -1;
    /// Both streams. Of a flood, only the start and the end are kept.
    QString output;

    bool succeeded() const { return status == 0 && !timedOut; }
    /// The system ended it, for a fault or because it was killed.
    bool crashed() const;
};

/// Runs a program and waits for it. However it ends, or if `task` is cancelled, whatever it started is ended too.
ProcessResult runProcess(const Launch& launch, const Task& task);

// These two are failures' messages, which Faultline reads back, so their words are the same in every language.

/// "The test's process received signal SIGSEGV, Segmentation fault."
QString describeEnd(const ProcessResult& ended);
/// The same for the system's number for a crash's cause, which a helper inside the process has noted.
QString describeCrash(int cause);

/// For a program that is not started by `runProcess`: it is killed when Faultline ends, however that comes about.
void killWhenFaultlineEnds(QProcess& process);

} // namespace faultline
