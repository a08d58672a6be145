#include "cli/RunOptions.h"

#include "collect/Runner.h"
#include "platform/Interrupts.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QStringList runnerIds()
{
    QStringList ids;
    for (const Runner& runner : runners())
        ids << runner.id;
    return ids;
}

std::optional<RunPlan> detectedPlan(const Invocation& invocation, const QString& folder)
{
    const QList<RunPlan> plans = detectPlans(folder, Task());
    QString wanted;
    if (invocation.has("runner"))
        wanted = runnerIds()[invocation.choice("runner", runnerIds())];
    else if (invocation.has("list") || invocation.has("report"))
        wanted = fallbackRunner().id;
    else if (invocation.has("command"))
        wanted = runnerOfCommand(invocation.value("command"), plans.value(0).runner);
    const auto isWanted = [&](const RunPlan& plan) { return wanted.isEmpty() || plan.runner == wanted; };
    if (const auto plan = std::ranges::find_if(plans, isWanted); plan != plans.end())
        return *plan;
    if (wanted.isEmpty())
        return std::nullopt;
    if (!invocation.has("command"))
        throw UsageError(Tr::tr("The project does not show how to run %1, so --command is needed.").arg(wanted));
    return RunPlan{folder, wanted};
}

RunPlan withLimits(RunPlan plan, const Invocation& invocation)
{
    const auto number = [&](const char* option, int otherwise) {
        return invocation.has(option) ? std::min(invocation.number(option, 0), 1'000'000) : otherwise;
    };
    plan.secondsPerTest = number("test-timeout", plan.secondsPerTest);
    plan.budgetSeconds = number("budget", plan.budgetSeconds);
    plan.reruns = number("reruns", plan.reruns);
    plan.mayFetch = !invocation.has("no-fetch");
    return plan;
}

} // namespace

QList<QCommandLineOption> runOptions()
{
    return {
        {"runner",
         Tr::tr("How to run the tests, if not as the command or the project shows: %1.").arg(runnerIds().join(", ")),
         Tr::tr("name")},
        {"command",
         Tr::tr("The command that runs the tests. For custom: it may run the one test {test}, and write to the folder "
                "{out}."),
         Tr::tr("command")},
        {"list", Tr::tr("For custom: a command that prints the tests' names, one to a line."), Tr::tr("command")},
        {"report", Tr::tr("For custom: the file or folder where a test leaves its report, if not in {out}."),
         Tr::tr("path")},
        {"test-timeout", Tr::tr("Stop a test after this long: 60 by default, 0 for never."), Tr::tr("seconds")},
        {"budget",
         Tr::tr("Where each test needs its own process, measure for this long: by default 120 for locate, and 0, no "
                "limit, for collect."),
         Tr::tr("seconds")},
        {"reruns", Tr::tr("How often to run a failing test again, to see whether it passes alone: 2 by default."),
         Tr::tr("count")},
        {"no-fetch", Tr::tr("Never download a helper such as coverage.py.")},
        {"verbose", Tr::tr("Show the tests' own output.")},
    };
}

RunPlan planFrom(const Invocation& invocation, int defaultBudget, const std::optional<RunPlan>& earlier)
{
    const bool saysWhat = std::ranges::any_of(std::array{"runner", "command", "list", "report"},
                                              [&](const char* option) { return invocation.has(option); });
    std::optional<RunPlan> plan =
        earlier && !saysWhat ? withLimits(*earlier, invocation) : planIfAny(invocation, invocation.projectFolder());
    if (!plan)
        throw Error(ErrorCode::NotFound, whyNoPlan(invocation.projectFolder(), Task()) + ' ' +
                                             Tr::tr("See --runner and --command in faultline-cli collect --help."));
    if (!invocation.has("budget"))
        plan->budgetSeconds = defaultBudget;
    return *plan;
}

std::optional<RunPlan> planIfAny(const Invocation& invocation, const QString& folder)
{
    const std::optional<RunPlan> detected = detectedPlan(invocation, folder);
    if (!detected)
        return std::nullopt;
    RunPlan plan = *detected;
    if (invocation.has("command"))
        plan.command = invocation.value("command");
    plan.listCommand = invocation.value("list");
    plan.reportPath = invocation.value("report");
    return withLimits(plan, invocation);
}

CollectedRun runTests(const RunPlan& plan, const QString& outputFolder, const Invocation& invocation)
{
    invocation.tell(Tr::tr("Running the tests (%1): %2").arg(runnerWithId(plan.runner)->title, plan.command));
    const bool isVerbose = invocation.has("verbose");
    const Task task = isVerbose ? Task() : invocation.progress();
    RunListener listener;
    listener.onLog = [&](const QString& text) {
        if (isVerbose)
            invocation.relay(text);
    };
    listener.onStep = [&](const QString& step) {
        if (!isVerbose)
            invocation.tell(step);
    };
    CollectedRun collected;
    runInterruptibly(task, [&] { collected = collect(plan, outputFolder, listener, task); });
    return collected;
}

} // namespace faultline
