#pragma once

#include "collect/WatchedMethods.h"
#include "evidence/TestCase.h"
#include "platform/ProjectSandbox.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace faultline {

/// How to run a project's tests. Commands come from detection or from the user, never from a file in the project.
struct RunPlan {
    QString projectFolder;
    /// The id of a Runner.
    QString runner;
    /// What a developer would type. The runner adds what it needs.
    QString command;
    /// For a runner that takes any command: what prints the tests' names, and where a test leaves its report.
    QString listCommand;
    QString reportPath;

    /// Counted from 1.
    int shard = 1;
    int shards = 1;
    /// The full names of the tests to run; all if empty.
    QStringList only;
    /// How those did when they were run alone before. One that failed each time needs no whole run to show it mended.
    QHash<QString, Reruns> earlierReruns;
    int secondsPerTest = 60;
    /// Where each test needs its own process: how long to go on once the failing ones are done. 0 for no limit.
    int budgetSeconds = 120;
    /// How often a failing test is run again, to describe its failure.
    int reruns = 2;
    /// Helpers such as coverage.py may be downloaded into Faultline's cache.
    bool mayFetch = false;
    /// For experiments: the files that may be changed. The runner sees to it that the tests load these, and not an
    /// installed copy of the project.
    QStringList filesToChange;
    bool needsCoverage = true;
    /// For experiments, with one test in `only`.
    WatchedMethods watched;
    /// For experiments. It is never remembered.
    SandboxChoices sandbox;
};

/// A plan for each kind of tests that the project seems to have, the likeliest first. It runs nothing.
QList<RunPlan> detectPlans(const QString& projectFolder, const Task& task);

/// Why detection found nothing, and what to do.
QString whyNoPlan(const QString& projectFolder, const Task& task);

} // namespace faultline
