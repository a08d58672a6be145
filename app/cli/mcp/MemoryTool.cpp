#include "cli/mcp/ProjectAccess.h"
#include "cli/mcp/PublicAnswer.h"
#include "git/IgnoreRules.h"
#include "memory/Entries.h"
#include "memory/StaticMemory.h"

#include <QJsonArray>

#include <algorithm>

namespace faultline::mcp {
namespace {

constexpr int suspectsWithSummaries = 5;

/// Only those that people wrote. An assistant reads the code itself, and needs no summary that was made from it.
QJsonArray editedSummaries(const SourceIndex& sources, const std::vector<Suspect>& suspects, const Task& task)
{
    std::vector<ClassRef> subjects = {ClassRef()};
    const IgnoreRules rules(sources.folder());
    for (const Suspect& suspect : suspects) {
        const ClassRef owner = suspect.method.ownerRef();
        if (std::ranges::count(subjects, owner) == 0 && rules.ignoredAmong({suspect.file()}, task).isEmpty())
            subjects.push_back(owner);
    }
    const std::vector<Summary> summaries = StaticMemory(sources).summariesOf(subjects, task);
    QJsonArray edited;
    for (size_t index = 0; index < subjects.size(); ++index) {
        const Summary& summary = summaries[index];
        if (summary.origin == Summary::Edited)
            edited << QJsonObject{{"of", subjects[index].file ? subjects[index].key() : "the project"},
                                  {"text", QString(summary.brief + '\n' + summary.detail).trimmed()},
                                  {"stale", summary.isStale}};
    }
    return edited;
}

/// An entry that no person has approved is only counted. Its text would have an effect once a model had read it.
QJsonObject entriesFor(const ToolCall& call, const FailureFacts& facts)
{
    const Entries entries = Entries::read(call.project.folder);
    const QList<ApprovedEntry> approved = approvedAmong(entries.list);
    const QString search = call.text("search").trimmed();
    QJsonArray listed;
    for (const auto& [id, advice] : approved) {
        const bool applies = advice.rule.matches(facts);
        if (search.isEmpty() ? applies : advice.withEffect().contains(search, Qt::CaseInsensitive))
            listed << QJsonObject{{"id", id},
                                  {"step", stepIds[int(advice.step)]},
                                  {"text", advice.headline()},
                                  {"effect", advice.rule.describe().join(' ')},
                                  {"applies", applies}};
    }
    return {{"memory", listed},
            {"otherApproved", approved.size() - listed.size()},
            {"awaitingReview", qint64(std::ranges::count_if(entries.list, &Entry::awaitsReview))},
            {"warnings", QJsonArray::fromStringList(entries.problems)}};
}

QJsonObject answerMemory(const ToolCall& call)
{
    const std::optional<RankedRun> run = rankedRunIfAny(call);
    if (!run) {
        const SourceIndex sources(call.project.folder, call.task);
        QJsonObject answer = entriesFor(call, {});
        answer["similar"] = QJsonArray();
        answer["summaries"] = editedSummaries(sources, {}, call.task);
        return publicAnswer(answer, sources, call.task);
    }
    const Investigation& ranked = run->investigation;
    QJsonObject answer = entriesFor(call, FailureFacts::of(ranked.bug()));
    answer["similar"] = locateJsonOf(*run, Level::Method, 1, call.task).value("similar");
    answer["summaries"] =
        editedSummaries(ranked.bug().sources(),
                        ranked.confirmation()->suspects(Level::Method, suspectsWithSummaries, call.task), call.task);
    return publicAnswer(answer, ranked.wholeRun(), call.task);
}

} // namespace

Tool memoryTool()
{
    const Parameter search{.name = "search",
                           .description = "List the approved entries that hold this text, whether or not they apply.",
                           .most = 200};
    return {"memory",
            "Recall the team's memory",
            "Gives what the team knows that bears on the failing tests. `memory` has the advice that people have "
            "approved and whose conditions these failures meet. `similar` has solved bugs that failed alike, with "
            "their fixes. `summaries` has what people wrote about the project and the suspects' classes. With no test "
            "run, it gives the advice that always applies. It runs nothing.",
            Tool::Reads,
            runParameters() << search,
            answerMemory};
}

} // namespace faultline::mcp
