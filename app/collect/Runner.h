#pragma once

#include "platform/ProjectSandbox.h"

#include <QMap>
#include <QStringList>

namespace faultline {

class Run;
struct RunPlan;

/// A project's files, for telling how it is built.
struct ProjectFiles {
    ProjectFiles(const QString& projectFolder, const Task& task);

    bool has(const QString& path) const;
    /// The first call lists the project's files. Only one thread may make it.
    QStringList matching(const QString& pattern) const;
    /// Empty if it cannot be read.
    QString textOf(const QString& path) const;

    /// Absolute, with no links in it, as tools report it.
    QString folder;

private:
    Task m_task;
    mutable std::optional<QStringList> m_files;
};

/// One way of running tests with per-test coverage.
struct Runner {
    QString id;
    QString title;
    /// For the user: what is added to the command, and what is written where.
    QString method;
    /// What it may have to download; empty if nothing.
    QString helper;
    /// Matches the paths of its languages. Where several runners fit, the one with the most files comes first.
    QString sourcePattern;
    /// The command to start from; empty if the project is not of this kind.
    QString (*detect)(const ProjectFiles& files);
    /// Fills the run's results. Throws an Error if nothing can be run.
    void (*collect)(Run& run);
    bool needsProcessPerTest = false;
    QList<ToolCache> (*caches)() = [] { return QList<ToolCache>(); };
    /// Our plug-in can try many changes, and record execution features, in forks of one process.
    bool forks = false;
    /// Matches the words of a command that starts its tool.
    QString commandPattern;
    /// Matches those of a command that names no tool, but that in a project of this kind may well start it.
    QString wrapperPattern;
    /// Otherwise it runs them all, whatever RunPlan::only says.
    bool (*canPickTests)(const RunPlan& plan) = [](const RunPlan&) { return true; };
};

const QList<Runner>& runners();
/// Null if there is none.
const Runner* runnerWithId(const QString& id);

/// The id of the runner whose tool `command` starts. If it names none, that is `expected` for a script that may stand
/// in for that runner's tool, and otherwise the custom runner.
QString runnerOfCommand(const QString& command, const QString& expected);

/// What a Python that is to load our helpers needs.
QMap<QString, QString> pythonEnvironment(const Run& run, const QString& job);

Runner pytestRunner();
Runner unittestRunner();
Runner mavenRunner();
Runner gradleRunner();
Runner cmakeRunner();
Runner goRunner();
Runner jestRunner();
Runner vitestRunner();
Runner customRunner();

} // namespace faultline
