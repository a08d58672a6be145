#include "collect/CommandLog.h"

#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QElapsedTimer>

namespace faultline {

ProcessResult runUnaided(Run& run, Launch launch, std::optional<int> seconds)
{
    QElapsedTimer silent;
    silent.start();
    launch.onOutput = [&](const QString&) { silent.start(); };
    launch.isOverdue = [&] {
        return TimeLimits::isPast(seconds.value_or(run.limits().silence()), double(silent.elapsed()) / 1000);
    };
    return run.launch(launch);
}

Evidence resultsInOutput(Run& run, const ProcessResult& ended)
{
    const QString log = run.newFolder() + "/output.log";
    writeAtomically(log, ended.output.toUtf8());
    try {
        return importReports({log}, run.task().silenced());
    } catch (const Error&) {
        return {};
    }
}

void accountForStatus(Run& run, const ProcessResult& ended)
{
    RunResults& results = run.results();
    if (ended.timedOut) {
        results.addRunFailure(wholeRunName, hangMessage(run.limits().silence()) + '\n' + ended.output.right(6000));
        results.warn(
            Tr::tr(
                "The command printed nothing for too long, and was stopped. If it is only slow, raise the time limit."),
            Tr::tr("some tests may not have run"));
    } else if (!ended.succeeded() && results.failures() == 0 && results.runFailures().empty()) {
        results.addRunFailure("The test command", ended.output);
    }
}

} // namespace faultline
