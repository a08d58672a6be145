#include "investigation/RecallMemory.h"

#include "git/Repository.h"
#include "memory/Entries.h"
#include "memory/SameBug.h"
#include "memory/SolvedStore.h"
#include "source/Fix.h"

namespace faultline {
namespace {

constexpr int maxSimilarBugs = 2;
constexpr int maxLinesOfFix = 60;

} // namespace

RecalledMemory recallMemory(const Bug& bug, QStringList& problems)
{
    const Entries entries = Entries::read(bug.sources().folder());
    problems << entries.problems;
    return {approvedAmong(entries.list), similarBugsAmong(SolvedStore(bug.sources().folder()).list(problems), bug)};
}

RecalledMemory recallMemory(const Bug& bug)
{
    QStringList unread;
    return recallMemory(bug, unread);
}

QList<SimilarBug> similarBugsAmong(const QList<SolvedRecord>& solved, const Bug& bug)
{
    if (solved.isEmpty())
        return {};
    const FailureFacts facts = FailureFacts::of(bug);
    const SolvedRecord* self =
        findSameBug(SolvedStore(bug.sources().folder()), solved, {.facts = facts}, sourceOf(bug));
    std::multimap<double, SimilarBug, std::greater<>> alike;
    for (const SolvedRecord& record : solved) {
        // A bug that was fixed long ago and has come back is the best match there is.
        const QString how = &record == self && !record.isFromHistory() ? QString() : likeness(facts, record.facts);
        if (how.isEmpty())
            continue;
        const auto shared = double(
            std::ranges::count_if(facts.tests, [&](const QString& test) { return record.facts.tests.contains(test); }));
        alike.emplace(shared / (double(facts.tests.size() + record.facts.tests.size()) - shared),
                      SimilarBug{record.id, record.title, how, record.culprits(), record.patch});
    }
    QList<SimilarBug> similarBugs;
    const IgnoreRules rules(bug.sources().folder());
    for (auto each = alike.begin(); each != alike.end() && similarBugs.size() < maxSimilarBugs; ++each) {
        SimilarBug& similar = similarBugs.emplace_back(each->second);
        const QString fix = emptyIfGitFails([&] { return withoutIgnoredFiles(similar.fix, rules, Task()); }).trimmed();
        similar.fix = fix.section('\n', 0, maxLinesOfFix - 1) + (fix.count('\n') >= maxLinesOfFix ? "\n…" : "");
    }
    return similarBugs;
}

} // namespace faultline
