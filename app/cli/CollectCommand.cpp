#include "cli/RunOptions.h"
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
    invocation.checkFormat();
    const auto [shard, shards] = shardFrom(invocation);
    const bool isRerun = invocation.has("rerun");
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("\"%1\" is not understood. A command for the tests goes in --command.")
                             .arg(invocation.operands()[0]));
    if (invocation.value("out").isEmpty() && !isRerun)
        throw UsageError(Tr::tr("--out needs the folder for the reports."));
    if (isRerun && shards > 1)
        throw UsageError(Tr::tr("--rerun and --shard do not go together."));
    TestRunRequest request{planFrom(invocation, invocation.value("rerun")), invocation.value("out")};
    RunPlan& plan = request.chosen.plan;
    plan.shard = shard;
    plan.shards = shards;
    if (!invocation.has("budget"))
        plan.budgetSeconds = 0;
    if (isRerun) {
        request.earlier = std::make_shared<const Evidence>(importReports(invocation.values("rerun"), Task()));
        if (request.earlier->failingTests().empty())
            throw Error(ErrorCode::NothingToDo,
                        Tr::tr("No test failed in %1, so there is none to run again.").arg(invocation.value("rerun")));
    }

    const TestRunResult result = runAndShowTests(request, invocation);
    const CollectedRun& collected = result.collected;
    invocation.warn(collected.evidence.warnings);
    QJsonObject json = evidenceAsJson(collected.evidence);
    json["runner"] = plan.runner;
    json["command"] = plan.command;
    json["files"] = QJsonArray::fromStringList(collected.reports);
    json["log"] = collected.log;
    if (isRerun)
        json["cured"] = result.allPassed;
    QString text = result.summary + '\n';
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
