#include "collect/CommandLog.h"

#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"

#include <QElapsedTimer>

namespace faultline {

Ended runUnaided(Run& run, Launch launch)
{
    QElapsedTimer silent;
    silent.start();
    launch.onOutput = [&](const QString&) { silent.start(); };
    launch.isOverdue = [&] { return TimeLimits::isPast(run.limits().silence(), double(silent.elapsed()) / 1000); };
    return run.launch(launch);
}

bool adoptOutput(Run& run, const Ended& ended)
{
    const QString log = run.newFolder() + "/output.log";
    writeAtomically(log, ended.output.toUtf8());
    Evidence evidence;
    try {
        evidence = importReports({log}, run.task().silenced());
    } catch (const Error&) {
        return false;
    }
    // A trace that belongs to no test may only have been logged, or be the tool's own.
    if (!evidence.hasTestReport)
        return false;
    run.harvest().adoptReports(evidence);
    return true;
}

void accountForStatus(Run& run, const Ended& ended)
{
    Harvest& harvest = run.harvest();
    if (ended.timedOut)
        harvest.addRunFailure(wholeRunName, hangMessage(run.limits().silence()) + '\n' + ended.output.right(6000));
    else if (!ended.succeeded() && harvest.failures() == 0 && harvest.runFailures().empty())
        harvest.addRunFailure("The test command", ended.output);
}

} // namespace faultline
