#include "bug/LatestRun.h"
#include "cli/RunOptions.h"
#include "collect/RememberedPlans.h"
#include "collect/Rerun.h"
#include "investigation/exports/EvidenceText.h"
#include "reports/Import.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

std::pair<int, int> shardFrom(const Invocation& invocation)
{
    const auto match = QRegularExpression(R"(\A(\d{1,4})/(\d{1,4})\z)").match(invocation.value("shard"));
    const int shard = match.captured(1).toInt();
    if (shard < 1 || shard > match.captured(2).toInt())
        throw UsageError(Tr::tr("--shard takes I/N, with I from 1 to N, not \"%1\".").arg(invocation.value("shard")));
    return {shard, match.captured(2).toInt()};
}

ExitStatus collectReports(const Invocation& invocation)
{
    invocation.wantsJson();
    const auto [shard, shards] = shardFrom(invocation);
    const bool isRerun = invocation.has("rerun");
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("\"%1\" is not understood. A command for the tests goes in --command.")
                             .arg(invocation.operands()[0]));
    if (invocation.value("out").isEmpty() && !isRerun)
        throw UsageError(Tr::tr("--out needs the folder for the reports."));
    if (isRerun && shards > 1)
        throw UsageError(Tr::tr("--rerun and --shard do not go together."));
    RunPlan plan = planFrom(
        invocation, 0, isRerun ? planThatWrote(invocation.projectFolder(), invocation.value("rerun")) : std::nullopt);
    plan.shard = shard;
    plan.shards = shards;
    if (isRerun) {
        const Evidence earlier = importReports(invocation.values("rerun"), Task());
        plan.only = failingNames(earlier);
        plan.earlierReruns = rerunsOf(earlier);
        // A run that failed outside its tests is repeated whole.
        if (earlier.failingTests().empty())
            throw Error(ErrorCode::NothingToDo,
                        Tr::tr("No test failed in %1, so there is none to run again.").arg(invocation.value("rerun")));
    }

    const CollectedRun collected =
        runTests(plan, invocation.has("out") ? invocation.value("out") : defaultOutputFolder(plan), invocation);
    if (!isRerun)
        rememberCollected(plan.projectFolder, invocation.value("out"));
    invocation.warn(collected.evidence.warnings);
    QJsonObject json = evidenceAsJson(collected.evidence);
    json["runner"] = plan.runner;
    json["command"] = plan.command;
    json["files"] = QJsonArray::fromStringList(collected.reports);
    json["log"] = collected.log;
    if (isRerun)
        json["cured"] = isCured(plan, collected.evidence);
    QString text =
        (plan.only.isEmpty() ? collected.evidence.summary() : describeRerun(plan, collected.evidence)) + '\n';
    for (const QString& report : collected.reports)
        text += Tr::tr("Wrote %1").arg(report) + '\n';
    invocation.print(json, text);
    return Answered;
}

} // namespace

Command collectCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"out", Tr::tr("The folder for the reports and the log."), Tr::tr("folder")},
        {"shard", Tr::tr("Run only part I of N. Importing all the parts together equals one run."), "I/N", "1/1"},
        {"rerun", Tr::tr("Run only the tests that failed in this report, and say whether they pass now."),
         Tr::tr("report")},
        formatOption(),
    };
    return {"collect",
            {},
            Tr::tr("Run the tests with per-test coverage, and write their reports."),
            options + runOptions(),
            collectReports};
}

} // namespace faultline
