#include "cli/EngineOptions.h"
#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "cli/RunOptions.h"
#include "cli/SolvedBugOptions.h"
#include "learning/GroupStudy.h"
#include "learning/MemoryEvaluation.h"
#include "learning/RunReport.h"
#include "learning/Study.h"
#include "ranking/Ranker.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonDocument>

namespace faultline {
namespace {

void compareRuns(const Invocation& invocation, bool json)
{
    if (invocation.operands().size() != 2)
        throw UsageError(Tr::tr("--compare takes two saved runs."));
    const QJsonObject comparison =
        comparisonAsJson(readRun(invocation.operands()[0]), readRun(invocation.operands()[1]));
    if (json)
        invocation.print(comparison);
    else
        invocation.print(comparisonAsText(comparison));
}

Experiment experimentFrom(const Invocation& invocation)
{
    Experiment experiment{choicesFrom(invocation)};
    for (const int level : invocation.choices("level", levelIds()))
        experiment.levels << Level(level);
    for (const int shown : invocation.choices("evidence", shownIds()))
        experiment.shown << Shown(shown);
    experiment.folds = invocation.has("folds") ? invocation.number("folds", 2) : 0;
    experiment.seeds = invocation.number("seeds", 1);
    experiment.without = familiesLeftOut(invocation);
    experiment.only = invocation.list("only");
    if (experiment.levels.isEmpty() || experiment.shown.isEmpty())
        throw UsageError(Tr::tr("--level and --evidence need a value."));
    if (!experiment.without.isEmpty() && (experiment.choices.ranker || experiment.choices.engine == Engine::Spectrum))
        throw UsageError(Tr::tr("--without trains new rankers, so it needs the built-in engine and no --ranker."));
    const QList<int> ablations = invocation.choices("ablate", stageIds().mid(0, 2));
    experiment.choices.asksModel[size_t(Stage::Review)] &= !ablations.contains(int(Stage::Review));
    experiment.choices.skipsCondensation = ablations.contains(int(Stage::Condensation));
    if (!ablations.isEmpty() && experiment.choices.engine != Engine::Memfl)
        throw UsageError(Tr::tr("--ablate needs --engine memfl."));
    experiment.techniques = techniquesFrom(invocation);
    experiment.planFor = [&invocation](const QString& folder) { return planIfAny(invocation, folder); };
    experiment.cluesFolder = invocation.value("clues");
    if (usesModel(experiment.choices.engine) || experiment.techniques.asksModel())
        experiment.provider = providerFor(profileFrom(invocation), invocation.value("sources"), invocation);
    return experiment;
}

QList<Warning> warningsOf(const std::vector<ScoredBug>& trials, const Experiment& experiment)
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
        if (experiment.choices.ranker && experiment.choices.ranker->projects.contains(trial.project) &&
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

ExitStatus runWithMemory(const Invocation& invocation, const Experiment& experiment, const QString& savePath)
{
    if (experiment.levels != QList{Level::Method} || experiment.shown != QList{Shown::Everything} ||
        experiment.choices.engine == Engine::Spectrum)
        throw UsageError(Tr::tr("--memory ranks methods with all the evidence, and a bare formula has no memory."));
    const MemoryTrials trials =
        evaluateMemory(solvedBugsFrom(invocation), experiment, scheduleFrom(invocation), invocation.progress());
    invocation.warn(warningsOf(trials.with, experiment));
    invocation.warnOf(trials.learning.problems());
    if (const QStringList awaited = trials.learning.awaitedFiles() + awaitedIn(trials.without) + awaitedIn(trials.with);
        !awaited.isEmpty())
        return awaitReplies(awaited, invocation);
    QJsonObject json = comparisonAsJson(trials.without, trials.with);
    const QString text = Tr::tr("First, without memory.") + '\n' + runAsText(trials.without) + '\n' +
                         Tr::tr("Second, with memory.") + '\n' + runAsText(trials.with) + '\n' + comparisonAsText(json);
    json["without"] = runAsJson(trials.without);
    json["with"] = runAsJson(trials.with);
    json["learning"] = trials.learning.usage().toJson();
    invocation.print(json, text);
    if (!savePath.isEmpty())
        writeAtomically(savePath, QJsonDocument(json["with"].toObject()).toJson());
    return Answered;
}

ExitStatus study(const Invocation& invocation, Experiment experiment)
{
    if (!experiment.techniques.runsTests() || experiment.provider)
        throw UsageError(Tr::tr("--study takes --features, --mutants or both, and no model."));
    if (!experiment.choices.ranker)
        experiment.choices.ranker = Ranker::shipped();
    const Task task = invocation.progress();
    std::vector<StudyArm> arms;
    runInterruptibly(task, [&] { arms = runStudy(solvedBugsFrom(invocation), experiment, task); });
    invocation.warn(warningsOf(arms.front().trials, experiment));
    const QJsonObject json = studyAsJson(arms);
    invocation.print(json, studyAsText(json));
    return Answered;
}

ExitStatus compareGrouping(const Invocation& invocation, Experiment experiment)
{
    if (experiment.provider || !experiment.techniques.isEmpty())
        throw UsageError(Tr::tr("--groups takes no model and no pinpointing."));
    const std::vector<SolvedBug> bugs = solvedBugsFrom(invocation);
    if (!experiment.choices.ranker && experiment.choices.engine == Engine::Builtin)
        experiment.choices.ranker = Ranker::shipped();
    std::vector<ScoredBug> named;
    for (const SolvedBug& bug : onlyNamed(bugs, experiment.only))
        named.push_back({bug.id, bug.project});
    invocation.warn(warningsOf(named, experiment));
    const QJsonObject json = studyGroups(bugs, experiment, invocation.progress());
    invocation.print(json, groupStudyAsText(json));
    return Answered;
}

ExitStatus run(const Invocation& invocation)
{
    const bool json = invocation.wantsJson();
    if (invocation.has("compare")) {
        compareRuns(invocation, json);
        return Answered;
    }
    const Experiment experiment = experimentFrom(invocation);
    const QString savePath = invocation.has("save") ? invocation.outputFile("save") : QString();
    if (invocation.has("memory"))
        return runWithMemory(invocation, experiment, savePath);
    if (invocation.has("study"))
        return study(invocation, experiment);
    if (invocation.has("groups"))
        return compareGrouping(invocation, experiment);
    const Task task = invocation.progress();
    std::vector<ScoredBug> trials;
    runInterruptibly(task, [&] { trials = evaluate(solvedBugsFrom(invocation), experiment, task); });
    invocation.warn(warningsOf(trials, experiment));
    if (const QStringList awaited = awaitedIn(trials); !awaited.isEmpty())
        return awaitReplies(awaited, invocation);
    if (json)
        invocation.print(runAsJson(trials));
    else
        invocation.print(runAsText(trials));
    if (!savePath.isEmpty())
        writeAtomically(savePath, QJsonDocument(runAsJson(trials)).toJson());
    return std::ranges::all_of(trials, [](const ScoredBug& trial) { return !trial.error.isEmpty(); }) ? NoAnswer
                                                                                                      : Answered;
}

} // namespace

Command evaluateCommand()
{
    const QList<QCommandLineOption> options = {
        {"evidence",
         Tr::tr("What the engine may see: all (the default), whole-run, report, trace. This and --level take several, "
                "separated by commas."),
         Tr::tr("kinds"), "all"},
        {"folds", Tr::tr("Cross-validate in this many folds, instead of leaving one project out."), Tr::tr("count")},
        {"seeds", Tr::tr("Train this many times and report the mean; 1 by default."), Tr::tr("count"), "1"},
        {"only", Tr::tr("Score only these projects or bugs, separated by commas."), Tr::tr("names")},
        {"ablate", Tr::tr("For memfl: do without review, condensation or both, as its paper does."), Tr::tr("stages")},
        {"memory",
         Tr::tr("Compare ranking with and without what is learned from each project's other bugs, in 5 folds.")},
        {"study", Tr::tr("Compare lines' ranks with and without --features and --mutants, for five formulas and the "
                         "built-in engine.")},
        {"groups",
         Tr::tr("For programs with several faults: compare one ranking with one for each group of failures.")},
        {"clues", Tr::tr("Keep what pinpointing finds for each bug in this folder, and use it again."),
         Tr::tr("folder")},
        {"save", Tr::tr("Save the run, for --compare."), Tr::tr("file")},
        {"compare", Tr::tr("Compare two saved runs, named in place of the folder.")},
        formatOption(),
    };
    return {"evaluate", Tr::tr("FOLDER --sources FOLDER"),
            Tr::tr("Measure an engine on solved bugs, or compare two runs."),
            solvedBugOptions() + engineOptions() + options + scheduleOptions() + runOptions(), run};
}

} // namespace faultline
