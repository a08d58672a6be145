#include "collect/CommandLog.h"

#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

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

Evidence resultsInOutput(Run& run, const Ended& ended)
{
    const QString log = run.newFolder() + "/output.log";
    writeAtomically(log, ended.output.toUtf8());
    try {
        return importReports({log}, run.task().silenced());
    } catch (const Error&) {
        return {};
    }
}

void accountForStatus(Run& run, const Ended& ended)
{
    Harvest& harvest = run.harvest();
    if (ended.timedOut) {
        harvest.addRunFailure(wholeRunName, hangMessage(run.limits().silence()) + '\n' + ended.output.right(6000));
        harvest.warn(
            Tr::tr(
                "The command printed nothing for too long, and was stopped. If it is only slow, raise the time limit."),
            Tr::tr("some tests may not have run"));
    } else if (!ended.succeeded() && harvest.failures() == 0 && harvest.runFailures().empty()) {
        harvest.addRunFailure("The test command", ended.output);
    }
}

} // namespace faultline
