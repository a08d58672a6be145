#include "collect/Collect.h"

#include "collect/Run.h"
#include "platform/Caches.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// The tests that were asked for and did not run. A case may be part of a test, or the reverse.
QStringList missingNames(const Plan& plan, const Evidence& evidence)
{
    QStringList missing = plan.only;
    missing.removeIf([&](const QString& name) {
        return std::ranges::any_of(evidence.tests, [&](const TestCase& test) {
            const QString own = test.fullName();
            return test.outcome != Outcome::Skipped &&
                   (own == name || name.startsWith(own + '/') || own.startsWith(name + '/') || test.className == name);
        });
    });
    return missing;
}

} // namespace

Collected collect(const Plan& plan, const QString& outputFolder, const Watcher& watcher, const Task& task)
{
    Run run(plan, outputFolder, watcher, task);
    runnerWithId(plan.runner)->collect(run);
    Harvest& harvest = run.harvest();
    const bool isWhole = plan.shards == 1 && plan.only.isEmpty();
    if (harvest.tests().empty() && harvest.runFailures().empty() && isWhole)
        throw Error(Tr::tr("The command ran no test, which is not the same as passing: %1").arg(plan.command));
    if (harvest.lines().size() == 0 && !harvest.tests().empty() && isWhole)
        harvest.warn(Tr::tr("The tests ran, but no coverage of the project's files was recorded."),
                     runnerWithId(plan.runner)->title);
    return run.finish();
}

Evidence collectInSandbox(const Plan& plan, const ProjectSandbox& sandbox, const Task& task)
{
    Run run(plan, sandbox, task);
    runnerWithId(plan.runner)->collect(run);
    return run.harvest().evidence();
}

QString whyNotFetched(const QString& helper)
{
    return Tr::
        tr("The run needs %1, which is not installed. With your consent, Faultline downloads it into its own cache.")
            .arg(helper);
}

QString defaultOutputFolder(const Plan& plan)
{
    return makeCacheOfProject(plan.projectFolder) + (plan.only.isEmpty() ? "/reports" : "/rerun");
}

QStringList failingNames(const Evidence& evidence)
{
    QStringList names;
    for (const TestCase& test : evidence.cases()) {
        if (test.fails())
            names << test.fullName().simplified();
    }
    return names;
}

bool isCured(const Plan& plan, const Evidence& evidence)
{
    return evidence.failingTests().empty() && evidence.totals().flaky == 0 && missingNames(plan, evidence).isEmpty();
}

QString describeRerun(const Plan& plan, const Evidence& evidence)
{
    if (isCured(plan, evidence))
        return plan.only.size() == 1 ? Tr::tr("The test that failed now passes.")
                                     : Tr::tr("All %1 tests that failed now pass.").arg(grouped(plan.only.size()));
    QStringList failing;
    QStringList flaky;
    for (const TestCase& test : evidence.tests) {
        if (test.fails() || test.outcome == Outcome::Flaky)
            (test.fails() ? failing : flaky) << test.name;
    }
    QStringList parts;
    if (!failing.isEmpty())
        parts << Tr::tr("Still failing: %1.").arg(firstFew(failing));
    if (!flaky.isEmpty())
        parts << Tr::tr("Flaky: %1.").arg(firstFew(flaky));
    if (const QStringList missing = missingNames(plan, evidence); !missing.isEmpty())
        parts << Tr::tr("Not run: %1.").arg(firstFew(missing));
    if (const int passed = evidence.totals().passed() - int(flaky.size()))
        parts << Tr::tr("Passing: %1.").arg(grouped(passed));
    return parts.join(' ');
}

} // namespace faultline
