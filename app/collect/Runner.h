#pragma once

#include "collect/Diagnosis.h"
#include "collect/ProjectFiles.h"
#include "platform/ProjectSandbox.h"

#include <QStringList>

namespace faultline {

class Run;
struct Batch;
struct RunPlan;

/// One way of running tests with per-test coverage. Other code asks it what it can do, and never tests its id.
struct Runner {
    /// Stored in settings and reports, and given to --runner.
    QString id;
    QString title;
    /// For the user: what is added to the command, and what is written where.
    QString description;
    /// What it may have to download; empty if nothing.
    QString downloads;

    /// Matches the paths of its languages. Where several runners fit, the one with the most files comes first.
    QString sourcePattern;
    /// It looks for these only at the top of a project, so a folder further down that has one is named to the user.
    QStringList buildFiles;
    /// For a report that is opened by itself, the nearest folder above it with one of these is the project.
    QStringList projectMarks;
    /// A folder with one of these files holds a build, and none of the project's own files.
    QStringList buildFolderMarks;
    /// The command to start from; empty if the project is not of this kind.
    QString (*detect)(const ProjectFiles& files) = [](const ProjectFiles&) { return QString(); };

    /// Fills the run's results. Throws an Error if nothing can be run.
    void (*collect)(Run& run) = nullptr;
    /// Measuring then takes long, so RunPlan::budgetSeconds applies.
    bool needsProcessPerTest = false;
    /// Otherwise it runs them all, whatever RunPlan::only says.
    bool (*canPickTests)(const RunPlan& plan) = [](const RunPlan&) { return true; };
    QList<ToolCache> (*caches)() = [] { return QList<ToolCache>(); };
    /// Starts a helper that loads the tests once, and runs each trial of the job in a fork: see experiments/Forks.h.
    /// Null if it has none.
    Launch (*launchForks)(Run& run, const QString& jobFolder) = nullptr;
    /// For a tool that cannot fork. Throws an Error if the trials must go through the tool one by one. Null if they
    /// always must.
    void (*runBatch)(Batch& batch, const Task& task) = nullptr;
    /// The helper that forks can also record execution features.
    bool canRecordFeatures = false;
    /// It heeds RunPlan::watched.
    bool canRecordValues = true;

    /// Matches the words of a command that starts its tool.
    QString commandPattern;
    /// Matches those of a command that names no tool, but that in a project of this kind may well start it.
    QString wrapperPattern;
    /// It fills these in, so a command with one of them is its own, whatever tool that starts.
    QStringList placeholders;
    /// It knows no tool, and runs what no other runner does. Only it uses RunPlan::listCommand and reportPath.
    bool takesAnyCommand = false;

    ToolAdvice advice;

    bool canFork() const { return launchForks != nullptr; }
};

const QList<Runner>& runners();
/// Null if there is none.
const Runner* runnerWithId(const QString& id);
/// The one that takes any command.
const Runner& fallbackRunner();

/// The id of the runner whose tool `command` starts. If it names none, that is `expected` for a script that may stand
/// in for that runner's tool, and otherwise the fallback.
QString runnerOfCommand(const QString& command, const QString& expected);

/// Whether it has one of any runner's `projectMarks`.
bool hasProjectMark(const QString& folder);

Runner pytestRunner();
Runner unittestRunner();
Runner mavenRunner();
Runner gradleRunner();
Runner cmakeRunner();
Runner goRunner();
Runner cargoRunner();
QList<Runner> nodeRunners();
Runner customRunner();

} // namespace faultline
