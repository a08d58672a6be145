#include "learning/Evaluation.h"

#include "investigation/ModelReport.h"
#include "learning/Cut.h"
#include "learning/Training.h"
#include "llm/Conversation.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace faultline {

std::vector<int> foldsOf(const std::vector<SolvedBug>& bugs, int count, int seed)
{
    std::vector<int> order = rowsFrom(0, int(bugs.size()));
    QRandomGenerator random(seed);
    for (size_t index = order.size(); index > 1; --index)
        std::swap(order[index - 1], order[random.bounded(quint32(index))]);
    std::ranges::stable_sort(order, {}, [&](int bug) { return bugs[bug].project; });
    std::vector<int> folds(bugs.size());
    for (int position = 0, project = 0; position < int(order.size()); ++position) {
        project += position > 0 && bugs[order[position]].project != bugs[order[position - 1]].project;
        folds[order[position]] = count == 0 ? project : position % count;
    }
    return folds;
}

std::vector<Rankers> trainFolds(const std::vector<SolvedBug>& bugs, const std::vector<int>& scored,
                                const Experiment& experiment, const Task& task)
{
    const bool withLessEvidence = experiment.shown != QList{Shown::Everything};
    const std::vector<Example> examples = gatherExamples(bugs, experiment.without, withLessEvidence, task);
    std::vector<std::vector<int>> folds;
    std::vector<std::pair<int, int>> jobs;
    for (int seed = 1; seed <= experiment.seeds; ++seed) {
        folds.push_back(foldsOf(bugs, experiment.folds, seed));
        for (const int bug : scored) {
            if (const std::pair job(seed, folds.back()[bug]); std::ranges::find(jobs, job) == jobs.end())
                jobs.push_back(job);
        }
    }
    std::vector<Rankers> rankers(bugs.size(), Rankers(experiment.seeds));
    std::atomic_int done = 0;
    forEachInParallel(int(jobs.size()), task, [&](int job) {
        const auto [seed, fold] = jobs[job];
        std::vector<const Example*> others;
        for (const Example& example : examples) {
            if (folds[seed - 1][example.bug] != fold)
                others.push_back(&example);
        }
        const std::shared_ptr<const Ranker> ranker = trainRanker(others, seed, task);
        for (const int bug : scored) {
            if (folds[seed - 1][bug] == fold)
                rankers[bug][seed - 1] = ranker;
        }
        task.report(Tr::tr("Trained %1 of %2 rankers").arg(++done).arg(jobs.size()));
    });
    return rankers;
}

namespace {

std::optional<ModelOutcome> runStages(const QString& bugId, Investigation& investigation, const Experiment& experiment,
                                      const Task& task)
{
    investigation.run(Stage::Confirmation, task);
    std::optional<Conversation> conversation;
    const bool isDone = !experiment.provider || investigation.runWith(conversation.emplace(experiment.provider), task);
    if (isDone && !experiment.techniques.isEmpty() && investigation.whyNoSuspects().isEmpty())
        pinpointIn(experiment, bugId, investigation, conversation ? &*conversation : nullptr, task);
    return conversation ? std::optional(outcomeOf(wholeTranscript(investigation))) : std::nullopt;
}

std::vector<ScoredBug> tryBug(const SolvedBug& solved, const Rankers& rankers, const Experiment& experiment,
                              const Task& task)
{
    QElapsedTimer timer;
    timer.start();
    std::shared_ptr<const Bug> whole;
    std::vector<ScoredBug> trials;
    try {
        whole = solved.open(task);
    } catch (const Error& failure) {
        for (const Shown shown : experiment.shown)
            for (int seed = 1; seed <= int(rankers.size()); ++seed)
                for (const Level level : experiment.levels)
                    trials.push_back({.bug = solved.id,
                                      .project = solved.project,
                                      .seed = seed,
                                      .level = level,
                                      .shown = shown,
                                      .error = failure.message()});
        return trials;
    }
    const qint64 reading = timer.elapsed();

    for (const Shown shown : experiment.shown) {
        timer.start();
        const std::shared_ptr<const Bug> bug = withOnly(shown, whole, task);
        double seconds = 0;
        for (int seed = 1; seed <= int(rankers.size()); ++seed) {
            Choices choices = experiment.choices;
            choices.ranker = rankers[seed - 1];
            Investigation investigation(bug, choices);
            const std::optional<ModelOutcome> model = runStages(solved.id, investigation, experiment, task);
            // Later seeds find the source parsed already, so the first one's time stands for all.
            seconds = seed == 1 ? double(reading + timer.elapsed()) / 1000 : seconds;
            for (const Level level : experiment.levels) {
                ScoredBug& trial =
                    trials.emplace_back(ScoredBug{solved.id, solved.project, seed, level, shown, 0, 0, seconds});
                trial.model = model;
                trial.warnings = investigation.clues() ? investigation.clues()->warnings : QStringList();
                trial.error = investigation.whyNoSuspects();
                if (!trial.error.isEmpty())
                    continue;
                const std::vector<Suspect> suspects = investigation.confirmation()->suspects(level, 0, task);
                trial.rank = worstCaseRank(suspects, solved);
                trial.suspects = int(suspects.size());
                if (level == Level::Method && investigation.condensation())
                    trial.cut = judgeCuts(*bug, *investigation.condensation(), solved);
                if (level <= Level::Line)
                    trial.confidence = investigation.confirmation()->confidence(level);
            }
        }
    }
    return trials;
}

} // namespace

void pinpointIn(const Experiment& experiment, const QString& bugId, Investigation& investigation,
                Conversation* conversation, const Task& task)
{
    const Techniques& used = experiment.techniques;
    const QString kept = experiment.cluesFolder + '/' + bugId +
                         QString("-m%1-f%2-v%3-c%4-s%5.json")
                             .arg(used.mutants)
                             .arg(used.features)
                             .arg(used.views)
                             .arg(used.comparisons)
                             .arg(used.budgetSeconds);
    if (!experiment.cluesFolder.isEmpty() && QFileInfo::exists(kept)) {
        const QJsonObject json = QJsonDocument::fromJson(readText(kept, 256 << 20).toUtf8()).object();
        if (json["version"].toInt() != 1)
            throw Error(Tr::tr("%1: it is damaged, or from a newer Faultline.").arg(kept));
        investigation.setClues(std::make_shared<const Clues>(Clues::fromJson(json)));
        return investigation.run(Stage::Confirmation, task);
    }
    const QString folder = investigation.bug().sources().folder();
    pinpoint(investigation, used, used.runsTests() && experiment.planFor ? experiment.planFor(folder) : std::nullopt,
             conversation, task);
    if (!experiment.cluesFolder.isEmpty() && !investigation.clues()->transcript.awaited()) {
        QJsonObject json = investigation.clues()->toJson();
        json["version"] = 1;
        writeAtomically(kept, QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
}

ModelOutcome outcomeOf(const Transcript& transcript)
{
    const Usage usage = transcript.usage();
    return {usage, usage.promptTokens - transcript.usage(false).promptTokens, transcript.rounds, transcript.problems(),
            transcript.awaitedFiles()};
}

int worstCaseRank(const std::vector<Suspect>& suspects, const SolvedBug& bug)
{
    const auto hit = std::ranges::find_if(suspects, [&](const Suspect& suspect) { return bug.isFaulty(suspect); });
    if (hit == suspects.end())
        return 0;
    return 1 + int(std::ranges::count_if(
                   suspects, [&](const Suspect& each) { return each.score >= hit->score && !bug.isFaulty(each); }));
}

std::vector<ScoredBug> evaluate(const std::vector<SolvedBug>& bugs, const Experiment& experiment, const Task& task)
{
    const std::vector<int> scored =
        experiment.only.isEmpty() ? rowsFrom(0, int(bugs.size())) : bugsNamed(bugs, experiment.only);
    const bool trains = experiment.choices.engine != Engine::Spectrum && !experiment.choices.ranker;
    const std::vector<Rankers> rankers = trains ? trainFolds(bugs, scored, experiment, task)
                                                : std::vector(bugs.size(), Rankers{experiment.choices.ranker});

    std::vector<std::vector<ScoredBug>> byBug(scored.size());
    std::atomic_int done = 0;
    forEachInParallel(
        int(scored.size()), task,
        [&](int index) {
            byBug[index] = tryBug(bugs[scored[index]], rankers[scored[index]], experiment, task.silenced());
            task.report(Tr::tr("Ranked %1 of %2 bugs").arg(++done).arg(scored.size()));
        },
        experiment.provider ? std::clamp(experiment.provider->profile().concurrency, 1, 8) : 0);
    std::vector<ScoredBug> trials;
    for (const std::vector<ScoredBug>& ofBug : byBug)
        trials.insert(trials.end(), ofBug.begin(), ofBug.end());
    return trials;
}

} // namespace faultline
