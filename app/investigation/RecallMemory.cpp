#include "investigation/RecallMemory.h"

#include "memory/Entries.h"
#include "memory/SameBug.h"
#include "memory/SolvedStore.h"

namespace faultline {
namespace {

constexpr int maxSimilarBugs = 2;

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
        const QString how = &record == self ? QString() : likeness(facts, record.facts);
        if (how.isEmpty())
            continue;
        const auto shared = double(
            std::ranges::count_if(facts.tests, [&](const QString& test) { return record.facts.tests.contains(test); }));
        alike.emplace(shared / (double(facts.tests.size() + record.facts.tests.size()) - shared),
                      SimilarBug{record.id, record.title, how, record.culprits()});
    }
    QList<SimilarBug> similarBugs;
    for (const auto& [overlap, similar] : alike)
        similarBugs << similar;
    return similarBugs.mid(0, maxSimilarBugs);
}

} // namespace faultline
