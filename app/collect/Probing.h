#pragma once

#include "collect/ScratchCopy.h"
#include "source/Mutants.h"

#include <QDeadlineTimer>
#include <QJsonObject>

#include <optional>

namespace faultline {

/// Some tests to run in a scratch copy, with one change to its code or none.
struct Probe {
    /// Null for no change.
    const SourceFile* file = nullptr;
    Mutant mutant;
    QStringList tests;
    double secondsPerTest = 0;
    /// The first failure settles the matter.
    bool stopsAtFailure = false;
    /// The program is to start with the change, even where it could be made later.
    bool isOnDisk = false;
};

struct Probed {
    struct Test {
        bool passed = false;
        bool hung = false;
        /// What it failed with, less what differs from run to run.
        QString symptom;
        /// In seconds: with a mutant, a run that takes longer than this has hung.
        double patience = 0;
    };

    /// By full name. A test that was skipped or never reached is missing.
    QHash<QString, Test> tests;
    /// Why none could be run, such as a compiler's error.
    QString problem;
};

/// Whether `probeAll` starts the tests once for all its probes.
bool probesInOneGo(const Plan& plan);

/// The results of as many of the first probes as `deadline` allows. With pytest each is a fork of one process, in
/// which the changed function has been replaced.
QList<Probed> probeAll(const ScratchCopy& copy, const QList<Probe>& probes, QDeadlineTimer deadline, const Task& task);

/// Runs tests under pytest with these methods instrumented, and gives the plug-in's records: `site` ones, and a
/// `test` one with the marks of each test. Throws an Error if pytest cannot be run.
QList<QJsonObject> recordExecution(const ScratchCopy& copy, const QList<MethodRef>& methods, const Probe& probe,
                                   QDeadlineTimer deadline, const Task& task);

} // namespace faultline
