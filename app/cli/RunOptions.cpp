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

PlanRequest planRequestFrom(const Invocation& invocation, const QString& folder)
{
    const auto given = [&](const char* option) {
        return invocation.has(option) ? std::optional(invocation.value(option)) : std::nullopt;
    };
    PlanRequest request{folder, {}, given("command"), given("list"), given("report")};
    if (invocation.has("runner"))
        request.runner = runnerIds()[invocation.choice("runner", runnerIds())];
    return request;
}

/// The limits are always the options' own, so that a script does not depend on what was set in the window.
std::optional<ChosenPlan> withLimits(std::optional<ChosenPlan> chosen, const Invocation& invocation)
{
    if (!chosen)
        return chosen;
    const auto number = [&](const char* option, int otherwise) {
        return invocation.mayHave(option) ? std::min(invocation.number(option, 0), 1'000'000) : otherwise;
    };
    const RunPlan usual;
    chosen->plan.secondsPerTest = number("test-timeout", usual.secondsPerTest);
    chosen->plan.budgetSeconds = number("budget", usual.budgetSeconds);
    chosen->plan.reruns = number("reruns", usual.reruns);
    chosen->plan.mayFetch = !invocation.has("no-fetch");
    return chosen;
}

} // namespace

void tellIfRemembered(const ChosenPlan& chosen, const Invocation& invocation)
{
    if (chosen.source != ChosenPlan::Remembered)
        return;
    const RunPlan detected = detectPlans(chosen.plan.projectFolder, Task()).value(0);
    if (detected.command.isEmpty())
        invocation.tell(
            Tr::tr("The test command is the one last given for this project: “%1”.").arg(chosen.plan.command));
    else if (detected.command != chosen.plan.command)
        invocation.tell(Tr::tr("The test command is the one last given for this project: “%1”. To go back to the "
                               "detected one, add --runner %2.")
                            .arg(chosen.plan.command, detected.runner));
}

QList<QCommandLineOption> testCommandOptions()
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
        {"no-fetch", Tr::tr("Never download a helper such as coverage.py.")},
    };
}

QList<QCommandLineOption> runOptions()
{
    const QList<QCommandLineOption> options = {
        {"budget",
         Tr::tr("Where each test needs its own process, measure for this long: by default 120 for locate, and 0, no "
                "limit, for collect."),
         Tr::tr("seconds")},
        {"reruns", Tr::tr("How often to run a failing test again, to see whether it passes alone: 2 by default."),
         Tr::tr("count")},
        {"verbose", Tr::tr("Show the tests' own output.")},
    };
    return testCommandOptions() + options;
}

QList<QCommandLineOption> sandboxOptions()
{
    return {
        {"allow-network", Tr::tr("Let changed code use the network, and servers on this machine.")},
        {"no-sandbox", Tr::tr("Run changed code in a plain copy of the project, from which it can harm your files.")},
    };
}

SandboxChoices sandboxFrom(const Invocation& invocation)
{
    return {.isOff = invocation.has("no-sandbox"), .allowsNetwork = invocation.has("allow-network")};
}

std::optional<ChosenPlan> planIfAny(const Invocation& invocation, const QString& folder, const QString& earlierReports)
{
    PlanRequest request = planRequestFrom(invocation, folder);
    request.earlierReports = earlierReports;
    return withLimits(choosePlan(request, Task()), invocation);
}

ChosenPlan planFrom(const Invocation& invocation, const QString& earlierReports)
{
    if (const std::optional<ChosenPlan> chosen = planIfAny(invocation, invocation.projectFolder(), earlierReports)) {
        tellIfRemembered(*chosen, invocation);
        return *chosen;
    }
    throw Error(ErrorCode::NotFound, whyNoPlan(invocation.projectFolder(), Task()) + ' ' +
                                         Tr::tr("See --runner and --command in faultline-cli collect --help."));
}

TestRunResult runAndShowTests(const TestRunRequest& request, const Invocation& invocation)
{
    const RunPlan& plan = request.chosen.plan;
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
    TestRunResult result;
    runInterruptibly(task, [&] { result = runTests(request, listener, task); });
    return result;
}

} // namespace faultline
