#include "investigation/Pinpoint.h"

#include "collect/Runner.h"
#include "experiments/Mutation.h"
#include "git/IgnoreRules.h"
#include "investigation/AskModel.h"
#include "investigation/FindCause.h"
#include "investigation/HandedOnFiles.h"
#include "llm/Conversation.h"
#include "stages/pinpoint/Features.h"
#include "stages/pinpoint/ModelScoring.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QElapsedTimer>

namespace faultline {
namespace {

constexpr size_t methodsWatched = 10;

/// The engine's choice must not change what is found, and a bare formula has no prompt context for a model.
Investigation withRanker(Investigation investigation, const Task& task)
{
    if (investigation.settings().engine == Engine::Spectrum) {
        StageInputs inputs = investigation.inputs();
        inputs.settings.engine = Engine::Builtin;
        inputs.settings.formula = &formulas().front();
        investigation.setInputs(inputs);
    }
    investigation.setClues({});
    investigation.run(Stage::Confirmation, task);
    return investigation;
}

/// What Pinpoint finds quotes the code, and is handed on, so it leaves these alone.
QSet<QString> ignoredFilesOf(const Investigation& investigation, const Task& task)
{
    return IgnoreRules(investigation.bug().sources().folder()).ignoredAmong(filesOfSuspects(investigation), task);
}

/// The best lines of the product's code. With per-test coverage, a failing test has run each.
std::vector<Suspect> suspectLines(const Investigation& investigation, const QSet<QString>& ignored)
{
    const Bug& bug = investigation.bug();
    std::vector<Suspect> lines = rankSuspects(investigation.confirmation()->methods(), Level::Line, true);
    std::erase_if(lines, [&](const Suspect& line) {
        return ignored.contains(line.file()) || bug.isTestCode(line.method) || !line.method.file->isParsed ||
               (bug.evidence().hasSpectrum() && bug.counts(line.file(), line.focusLine).failingRuns == 0);
    });
    return lines;
}

/// The ranker's leaders, and the formula's, so that the blend has something to say of either list.
QList<MethodRef> suspectMethods(const Investigation& investigation, const QSet<QString>& ignored)
{
    const Bug& bug = investigation.bug();
    QList<MethodRef> methods;
    for (const auto& scored :
         {investigation.confirmation()->methods(), assessByFormula(bug, formulas().front())->methods()}) {
        size_t taken = 0;
        for (const Suspect& suspect : rankSuspects(scored, Level::Method, false)) {
            if (!ignored.contains(suspect.file()) && !bug.isTestCode(suspect.method) && !suspect.method->isLooseCode &&
                ++taken <= methodsWatched && !methods.contains(suspect.method))
                methods << suspect.method;
        }
    }
    return methods;
}

/// One technique's failure leaves the others their turn.
void attempt(const QString& name, Clues& clues, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        clues.warnings << Tr::tr("%1 could not be used. %2").arg(name, error.message());
    }
}

void seekCause(const Investigation& ranked, const Techniques& techniques, const std::optional<RunPlan>& plan,
               QDeadlineTimer deadline, Clues& clues, const Task& task)
{
    if (!plan)
        throw Error(ErrorCode::BadRequest, whyNoCommand(plan));
    QStringList subjects = filesOfSuspects(ranked);
    subjects.removeIf(isTestPath);
    subjects.sort();
    Workspace workspace(*plan, subjects, task);
    const CauseFindings found = findCause(ranked, techniques, workspace, deadline, task);
    clues.cause = found.cause;
    clues.fixes = found.fixes;
    clues.notes << found.notes;
}

void runTechniques(const Investigation& ranked, const Techniques& techniques, const std::optional<RunPlan>& plan,
                   QDeadlineTimer deadline, Clues& clues, const Task& task)
{
    const Bug& bug = ranked.bug();

    const QSet<QString> ignored = ignoredFilesOf(ranked, task);
    const QList<MethodRef> methods = suspectMethods(ranked, ignored);
    const QList<PlannedMutant> mutants = planMutants(
        bug.evidence().hasSpectrum() ? suspectLines(ranked, ignored) : std::vector<Suspect>(), techniques.mutants);
    QStringList subjects;
    for (const PlannedMutant& mutant : mutants)
        subjects << mutant.file->path;
    for (const MethodRef method : techniques.features ? methods : QList<MethodRef>())
        subjects << method.file->path;
    subjects.removeDuplicates();
    std::optional<Workspace> made;
    const auto workspace = [&]() -> Workspace& {
        if (const QString why = whyNoRuns(bug, plan); !why.isEmpty())
            throw Error(ErrorCode::BadRequest, why);
        return made ? *made : made.emplace(*plan, subjects, task);
    };

    if (techniques.features) {
        attempt(Tr::tr("Execution features"), clues, [&] {
            if (!bug.evidence().hasSpectrum())
                throw Error(ErrorCode::BadRequest, whyNoRuns(bug, plan));
            QElapsedTimer timer;
            timer.start();
            const bool records = plan && runnerWithId(plan->runner)->canRecordFeatures && !methods.isEmpty();
            const Observations observed =
                records ? recordFeatures(bug, methods, workspace(),
                                         QDeadlineTimer(deadline.remainingTime() / (mutants.isEmpty() ? 1 : 2)), task)
                        : featuresFromCoverage(bug, methods, task);
            clues.featureSeconds = double(timer.elapsed()) / 1000;
            clues.features = weighFeatures(observed, task);
            clues.notes << (records ? Tr::tr("Features: %1 recorded in %2 tests.")
                                    : Tr::tr("Features: %1 lines and branches, from the coverage of %2 tests."))
                               .arg(grouped(observed.features.size()), grouped(qint64(observed.fails.size())));
        });
    }
    if (techniques.mutants > 0) {
        attempt(Tr::tr("Mutants"), clues, [&] {
            if (mutants.isEmpty() && whyNoRuns(bug, plan).isEmpty())
                throw Error(ErrorCode::NothingToDo,
                            Tr::tr("The failing tests run no line of the project's own code that can be changed."));
            const MutationResult result = runMutants(bug, mutants, workspace(), deadline, task);
            clues.mutants = result.mutants;
            clues.fixes << result.fixes;
            clues.notes << result.notes;
            clues.warnings << result.warnings;
        });
    }
}

void askModel(Investigation ranked, const Techniques& techniques, Conversation& conversation, Clues& clues,
              const Task& task)
{
    // The prompt context points into the condensation, which only confirmation's rerun below leaves as it is.
    const PromptContext context = promptContextFor(Stage::Confirmation, ranked);
    const QSet<QString> ignored = ignoredFilesOf(ranked, task);
    const auto leaders = [&] {
        ranked.setClues(std::make_shared<const Clues>(clues));
        ranked.run(Stage::Confirmation, task);
        return suspectLines(ranked, ignored);
    };
    if (const std::vector<Suspect> lines = leaders(); techniques.views && lines.size() > 1)
        clues.views = scoreViews(context, lines, conversation, task);
    if (!conversation.transcript().awaited())
        clues.comparisons = compareInPairs(context, leaders(), techniques.comparisons, conversation, task);
    if (!clues.comparisons.isEmpty()) {
        const auto undecided = std::ranges::count(clues.comparisons, Location(), &PairComparison::winner);
        clues.notes << Tr::tr("Comparisons: %1 pairs, of which the model decided %2 the same way in both orders.")
                           .arg(grouped(clues.comparisons.size()), grouped(clues.comparisons.size() - undecided));
    }
    clues.transcript = conversation.takeTranscript();
    for (const QString& problem : clues.transcript.problems())
        clues.warnings << Tr::tr("Pinpoint goes without the answers that the model did not give. %1").arg(problem);
}

} // namespace

QString whyNoRuns(const Bug& bug, const std::optional<RunPlan>& plan)
{
    if (!bug.evidence().hasSpectrum())
        return Tr::tr("It needs per-test coverage, which Run Tests or locate --run records.");
    return whyNoCommand(plan);
}

QString whyNoCommand(const std::optional<RunPlan>& plan)
{
    return plan ? QString()
                : Tr::tr("Faultline does not know how to run this project's tests. Give it a command with Run Tests or "
                         "--command.");
}

Usage estimatePinpoint(const Techniques& techniques, const Profile& profile)
{
    Usage usage;
    for (qsizetype view = 0; techniques.views && view < viewIds.size(); ++view)
        usage += usageOf(profile, 4000, 500);
    for (int request = 0;
         request < std::min<int>(techniques.comparisons / 2 * 2, statementsCompared * (statementsCompared - 1));
         ++request)
        usage += usageOf(profile, 2000, 200);
    usage.isEstimate = true;
    return usage;
}

QString firstPinpointPrompt(const Investigation& investigation, const Task& task)
{
    const Investigation ranked = withRanker(investigation, task);
    return viewQuestion(promptContextFor(Stage::Confirmation, ranked),
                        suspectLines(ranked, ignoredFilesOf(ranked, task)), 0)
        .fullText();
}

void pinpoint(Investigation& investigation, const Techniques& techniques, const std::optional<RunPlan>& plan,
              Conversation* conversation, const Task& task)
{
    QElapsedTimer timer;
    timer.start();
    const Investigation ranked = withRanker(investigation, task);
    Clues clues;
    std::optional<RunPlan> confined = plan;
    if (confined)
        confined->sandbox = techniques.sandbox;
    const std::chrono::milliseconds budget = std::chrono::seconds(techniques.budgetSeconds);
    const std::chrono::milliseconds total =
        std::chrono::seconds(std::max(techniques.totalSeconds, techniques.budgetSeconds));
    const QDeadlineTimer end(total);
    const bool measures = techniques.mutants > 0 || techniques.features;
    if (techniques.seeksCause()) {
        const QDeadlineTimer deadline(measures ? total - std::min(budget, total / 3) : total);
        attempt(Tr::tr("The search for the cause"), clues,
                [&] { seekCause(ranked, techniques, confined, deadline, clues, task); });
    }
    const bool wantsFix = techniques.needsFix && clues.cause.kind == Cause::Change && clues.fixes.isEmpty();
    if (measures && (!clues.cause || wantsFix))
        runTechniques(ranked, techniques, confined, std::min(end, QDeadlineTimer(budget)), clues, task);
    if (techniques.asksModel() && conversation && !clues.cause)
        attempt(Tr::tr("The model"), clues, [&] { askModel(ranked, techniques, *conversation, clues, task); });
    clues.seconds = double(timer.elapsed()) / 1000;
    investigation.setClues(std::make_shared<const Clues>(std::move(clues)));
    investigation.run(Stage::Confirmation, task);
}

} // namespace faultline
