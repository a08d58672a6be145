#include "cli/EngineOptions.h"
#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "cli/RunOptions.h"
#include "cli/SolvedBugOptions.h"
#include "evaluation/EvaluationReport.h"
#include "evaluation/FeatureStudy.h"
#include "evaluation/GroupStudy.h"
#include "evaluation/MemoryEvaluation.h"
#include "platform/Interrupts.h"
#include "ranking/Ranker.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonDocument>

namespace faultline {
namespace {

void compareRuns(const Invocation& invocation)
{
    if (invocation.operands().size() != 2)
        throw UsageError(Tr::tr("--compare takes two saved runs."));
    const QJsonObject comparison =
        comparisonAsJson(readEvaluation(invocation.operands()[0]), readEvaluation(invocation.operands()[1]));
    invocation.print(comparison, comparisonAsText(comparison));
}

/// Each project's code goes to the model, so each must pass the consent gate.
std::shared_ptr<Provider> providerForBugs(const Invocation& invocation)
{
    std::shared_ptr<Provider> provider;
    for (const QString& folder :
         takesProjectsOwnBugs(invocation) ? projectFoldersFrom(invocation) : invocation.values("sources"))
        provider = providerFor(profileFrom(invocation), folder, invocation);
    return provider;
}

EvaluationSettings evaluationFrom(const Invocation& invocation)
{
    EvaluationSettings settings{engineSettingsFrom(invocation)};
    for (const int level : invocation.choices("level", levelIds()))
        settings.levels << Level(level);
    for (const int shown : invocation.choices("evidence", shownIds()))
        settings.shown << EvidenceShown(shown);
    settings.folds = invocation.has("folds") ? invocation.number("folds", 2) : 0;
    settings.seeds = invocation.number("seeds", 1);
    settings.without = familiesLeftOut(invocation);
    settings.only = invocation.list("only");
    if (settings.levels.isEmpty() || settings.shown.isEmpty())
        throw UsageError(Tr::tr("--level and --evidence need a value."));
    if (!settings.without.isEmpty() && (settings.ranking.ranker || settings.ranking.engine == Engine::Spectrum))
        throw UsageError(Tr::tr("--without trains new rankers, so it needs the built-in engine and no --ranker."));
    const QList<int> ablations = invocation.choices("ablate", stageIds().mid(0, 2));
    if (ablations.contains(int(Stage::Review)))
        settings.ranking.asksModel[size_t(Stage::Review)] = false;
    settings.ranking.skipsCondensation = ablations.contains(int(Stage::Condensation));
    if (!ablations.isEmpty() && settings.ranking.engine != Engine::Memfl)
        throw UsageError(Tr::tr("--ablate needs --engine memfl."));
    settings.techniques = techniquesFrom(invocation);
    settings.goesByDate = invocation.has("by-date");
    if (settings.goesByDate && (!invocation.has("memory") || invocation.countOf({"folds", "seeds"}) > 0))
        throw UsageError(Tr::tr("--by-date goes with --memory, and takes the place of --folds and --seeds."));
    if (takesProjectsOwnBugs(invocation)) {
        if (settings.techniques.runsTests())
            throw UsageError(Tr::tr("A recorded bug keeps too little of its project to run the tests again."));
        // What a team wants to know is how the ranker that it has does on its bugs.
        const bool asksForTraining = !settings.without.isEmpty() || (settings.folds && !invocation.has("memory"));
        if (!settings.ranking.ranker && settings.ranking.engine != Engine::Spectrum && !asksForTraining)
            settings.ranking.ranker = Ranker::shipped();
    }
    settings.planFor = [&invocation](const QString& folder) {
        const std::optional<ChosenPlan> chosen = planIfAny(invocation, folder);
        return chosen ? std::optional(chosen->plan) : std::nullopt;
    };
    settings.cluesFolder = invocation.value("clues");
    if (usesModel(settings.ranking.engine) || settings.techniques.asksModel())
        settings.provider = providerForBugs(invocation);
    return settings;
}

QList<Warning> warningsOf(const std::vector<ScoredBug>& trials, const EvaluationSettings& settings)
{
    Warning seen{Tr::tr("The ranker was trained on some of these projects, so their figures are training scores.")};
    QList<Warning> warnings;
    QSet<QString> failed;
    QMap<QString, QStringList> bugsByProblem;
    for (const ScoredBug& trial : trials) {
        for (const QString& problem : trial.warnings + (trial.model ? trial.model->problems : QStringList())) {
            if (!bugsByProblem[problem].contains(trial.bug))
                bugsByProblem[problem] << trial.bug;
        }
        if (settings.ranking.ranker && settings.ranking.ranker->projects.contains(trial.project) &&
            !seen.items.contains(trial.project))
            seen.items << trial.project;
        if (!trial.error.isEmpty() && !failed.contains(trial.bug)) {
            failed.insert(trial.bug);
            warnings << Warning{Tr::tr("%1 counts as a miss: %2").arg(trial.bug, trial.error)};
        }
    }
    for (const auto& [problem, bugs] : bugsByProblem.asKeyValueRange())
        warnings << Warning{problem, bugs};
    return seen.items.isEmpty() ? warnings : warnings << seen;
}

QStringList awaitedIn(const std::vector<ScoredBug>& trials)
{
    QStringList files;
    for (const ScoredBug& trial : trials)
        files << (trial.model ? trial.model->awaitedFiles : QStringList());
    return files;
}

ExitStatus runWithMemory(const Invocation& invocation, const EvaluationSettings& settings, const QString& savePath)
{
    if (settings.levels != QList{Level::Method} || settings.shown != QList{EvidenceShown::Everything} ||
        settings.ranking.engine == Engine::Spectrum)
        throw UsageError(Tr::tr("--memory ranks methods with all the evidence, and a bare formula has no memory."));
    const MemoryScores trials =
        evaluateMemory(solvedBugsFrom(invocation), settings, scheduleFrom(invocation), invocation.progress());
    invocation.warn(warningsOf(trials.with, settings));
    invocation.warnOf(trials.learning.problems());
    if (const QStringList awaited = trials.learning.awaitedFiles() + awaitedIn(trials.without) + awaitedIn(trials.with);
        !awaited.isEmpty())
        return awaitReplies(awaited, invocation);
    QJsonObject json = comparisonAsJson(trials.without, trials.with);
    const QString text = Tr::tr("First, without memory.") + '\n' + evaluationAsText(trials.without) + '\n' +
                         Tr::tr("Second, with memory.") + '\n' + evaluationAsText(trials.with) + '\n' +
                         comparisonAsText(json);
    json["without"] = evaluationAsJson(trials.without);
    json["with"] = evaluationAsJson(trials.with);
    json["learning"] = trials.learning.usage().toJson();
    invocation.print(json, text);
    if (!savePath.isEmpty())
        writeAtomically(savePath, QJsonDocument(json["with"].toObject()).toJson());
    return Answered;
}

ExitStatus study(const Invocation& invocation, EvaluationSettings settings)
{
    if (!settings.techniques.runsTests() || settings.provider)
        throw UsageError(Tr::tr("--study takes --features, --mutants or both, and no model."));
    if (!settings.ranking.ranker)
        settings.ranking.ranker = Ranker::shipped();
    const Task task = invocation.progress();
    std::vector<StudyArm> arms;
    runInterruptibly(task, [&] { arms = runStudy(solvedBugsFrom(invocation), settings, task); });
    invocation.warn(warningsOf(arms.front().trials, settings));
    const QJsonObject json = studyAsJson(arms);
    invocation.print(json, studyAsText(json));
    return Answered;
}

ExitStatus compareGrouping(const Invocation& invocation, EvaluationSettings settings)
{
    if (settings.provider || !settings.techniques.isEmpty())
        throw UsageError(Tr::tr("--groups takes no model and no pinpointing."));
    const std::vector<SolvedBug> bugs = solvedBugsFrom(invocation);
    if (!settings.ranking.ranker && settings.ranking.engine == Engine::Builtin)
        settings.ranking.ranker = Ranker::shipped();
    std::vector<ScoredBug> named;
    for (const SolvedBug& bug : onlyNamed(bugs, settings.only))
        named.push_back({bug.id, bug.project});
    invocation.warn(warningsOf(named, settings));
    const QJsonObject json = studyGroups(bugs, settings, invocation.progress());
    invocation.print(json, groupStudyAsText(json));
    return Answered;
}

ExitStatus runEvaluation(const Invocation& invocation)
{
    invocation.checkFormat();
    if (invocation.has("compare")) {
        compareRuns(invocation);
        return Answered;
    }
    const EvaluationSettings settings = evaluationFrom(invocation);
    const QString savePath = invocation.has("save") ? invocation.outputFile("save") : QString();
    if (invocation.has("memory"))
        return runWithMemory(invocation, settings, savePath);
    if (invocation.has("study"))
        return study(invocation, settings);
    if (invocation.has("groups"))
        return compareGrouping(invocation, settings);
    const Task task = invocation.progress();
    std::vector<ScoredBug> trials;
    runInterruptibly(task, [&] { trials = evaluate(solvedBugsFrom(invocation), settings, task); });
    invocation.warn(warningsOf(trials, settings));
    if (const QStringList awaited = awaitedIn(trials); !awaited.isEmpty())
        return awaitReplies(awaited, invocation);
    invocation.print(evaluationAsJson(trials), evaluationAsText(trials));
    if (!savePath.isEmpty())
        writeAtomically(savePath, QJsonDocument(evaluationAsJson(trials)).toJson());
    return std::ranges::all_of(trials, [](const ScoredBug& trial) { return !trial.error.isEmpty(); }) ? NoAnswer
                                                                                                      : Answered;
}

} // namespace

Command evaluateCommand()
{
    const QList<QCommandLineOption> options = {
        {"evidence",
         Tr::tr("What the engine may see: all (the default), whole-run, report, trace, names, message. This and "
                "--level take several, "
                "separated by commas."),
         Tr::tr("kinds"), "all"},
        {"folds", Tr::tr("Cross-validate in this many folds, instead of leaving one project out."), Tr::tr("count")},
        {"seeds", Tr::tr("Train this many times and report the mean; 1 by default."), Tr::tr("count"), "1"},
        {"only", Tr::tr("Score only these projects or bugs, separated by commas."), Tr::tr("names")},
        {"ablate", Tr::tr("For memfl: do without review, condensation or both, as its paper does."), Tr::tr("stages")},
        {"memory",
         Tr::tr("Compare ranking with and without what is learned from each project's other bugs, in 5 folds.")},
        {"by-date", Tr::tr("For --memory: learn from the older half of each project's bugs, and rank the newer half.")},
        {"study", Tr::tr("Compare the ranks of lines and methods with and without --features and --mutants, for five "
                         "formulas and the "
                         "built-in engine.")},
        {"groups",
         Tr::tr("For programs with several faults: compare one ranking with one for each group of failures.")},
        {"clues", Tr::tr("Keep what pinpointing finds for each bug in this folder, and use it again."),
         Tr::tr("folder")},
        {"save", Tr::tr("Save the run, for --compare."), Tr::tr("file")},
        {"compare", Tr::tr("Compare two saved runs, named in place of the folder.")},
        formatOption(),
    };
    return {"evaluate", Tr::tr("[FOLDER...]"), Tr::tr("Measure an engine on solved bugs, or compare two runs."),
            solvedBugOptions() + engineOptions() + options + scheduleOptions() + runOptions(), runEvaluation};
}

} // namespace faultline
