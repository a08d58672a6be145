#include "learning/Replay.h"

#include "stages/MemoryRules.h"

namespace faultline {
namespace {

std::unique_ptr<SourceFile> declarationsOf(const SourceFile& file)
{
    auto copy = std::make_unique<SourceFile>();
    copy->path = file.path;
    copy->language = file.language;
    copy->classes = file.classes;
    copy->methods = file.methods;
    // These point into the text.
    for (Class& each : copy->classes)
        each.bases.clear();
    for (Method& each : copy->methods)
        each.returnType = {};
    return copy;
}

} // namespace

Replay::Replay(const SolvedBug& solved, const std::shared_ptr<const Ranker>& ranker, const Task& task) : id(solved.id)
{
    Investigation investigation(solved.open(task), {.settings = {.ranker = ranker}});
    investigation.run(Stage::Condensation, task);
    facts = FailureFacts::of(investigation.bug());
    measurements = investigation.measurements();
    QHash<const SourceFile*, const SourceFile*> copies;
    for (const Candidate& candidate : investigation.candidates()) {
        const MethodRef method = candidate.scored.method;
        const SourceFile*& copy = copies[method.file];
        if (!copy)
            copy = m_files.emplace_back(declarationsOf(*method.file)).get();
        candidates.push_back({{{copy, method.index}, candidate.scored.score}});
        if (solved.isFaulty({Level::Method, method}))
            m_faulty.insert({copy, method.index});
    }
}

std::vector<ScoredMethod> Replay::orderWith(const QList<ApprovedEntry>& approved) const
{
    return inOrderOfStanding(
        condenseWith(approved, facts, candidates, [this]() -> const Measurements& { return measurements; }, {}));
}

QList<MethodRef> Replay::rivalsWith(const QList<ApprovedEntry>& approved) const
{
    const std::vector<ScoredMethod> order = orderWith(approved);
    const auto fault = std::ranges::find_if(order, [this](const ScoredMethod& each) { return isFaulty(each.method); });
    QList<MethodRef> rivals;
    for (const ScoredMethod& each : order) {
        if (fault != order.end() && each.score >= fault->score && !isFaulty(each.method))
            rivals << each.method;
    }
    return rivals;
}

int Replay::rankWith(const QList<ApprovedEntry>& approved) const
{
    return m_faulty.isEmpty() ? 0 : 1 + int(rivalsWith(approved).size());
}

Replays replaysOf(const std::vector<SolvedBug>& bugs, const std::shared_ptr<const Ranker>& ranker,
                  QStringList& problems, const Task& task)
{
    Replays replays(bugs.size());
    std::vector<QString> errors(bugs.size());
    std::atomic_int done = 0;
    forEachInParallel(int(bugs.size()), task, [&](int index) {
        try {
            replays[index] = std::make_shared<const Replay>(bugs[index], ranker, task.silenced());
        } catch (const Error& error) {
            errors[index] = error.message();
        }
        task.report(Tr::tr("Ranked %1 of %2 bugs").arg(++done).arg(bugs.size()));
    });
    std::ranges::copy_if(errors, std::back_inserter(problems), [](const QString& error) { return !error.isEmpty(); });
    std::erase(replays, nullptr);
    return replays;
}

} // namespace faultline
