#pragma once

#include "collect/RunPlan.h"
#include "evidence/Evidence.h"

namespace faultline {

struct TestProgress {
    int done = 0;
    /// 0 while it is not known.
    int total = 0;
    int failed = 0;
};

/// Each may be empty, and is called on the working thread.
struct RunListener {
    std::function<void(const QString& text)> onLog;
    /// A new part of the work begins, such as building.
    std::function<void(const QString& step)> onStep;
    std::function<void(const TestProgress& progress)> onProgress;
    /// The reports have been written early, and are worth ranking. They stay as they are until this returns.
    std::function<void(const QStringList& reports)> onEarlyReports;
};

struct CollectedRun {
    QStringList reports;
    QString log;
    Evidence evidence;
};

/// Runs the tests, and writes their reports and a log into `outputFolder`. Failing tests are a result; an Error
/// means that none could be run, and gives the cause and the cure.
CollectedRun collect(const RunPlan& plan, const QString& outputFolder, const RunListener& listener, const Task& task);

/// The same with every program confined.
Evidence collectInSandbox(const RunPlan& plan, const ProjectSandbox& sandbox, const Task& task);

/// Where a project's reports go when the user names no folder. A run of only some tests leaves the last full one be.
QString defaultOutputFolder(const RunPlan& plan);

} // namespace faultline
