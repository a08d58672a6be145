#include "teaching/PlantedFaults.h"

#include "collect/RecordedNames.h"
#include "collect/Rerun.h"
#include "experiments/SandboxEffects.h"
#include "experiments/Workspace.h"
#include "source/CompiledCode.h"
#include "source/Fix.h"
#include "source/Indexer.h"
#include "source/Mutants.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace faultline {
namespace {

/// With more, the code is simply broken, and there is little to reason about.
constexpr qsizetype mostFailures = 12;
constexpr int triesInMethod = 3;
constexpr int leastSecondsForTest = 10;

/// A condition turned into "true", a deleted line or an emptied string would be spotted without understanding.
bool looksLikeSlip(const Mutant& mutant)
{
    return mutant.kind == Mutant::Operator || mutant.kind == Mutant::Name ||
           (mutant.kind == Mutant::Constant && !mutant.replacement.contains('"') && !mutant.replacement.contains('('));
}

class FaultPlanter {
public:
    FaultPlanter(const RunPlan& plan, quint32 seed, ExerciseSet& exercises, const Task& task)
        : m_task(task), m_exercises(exercises), m_random(seed),
          m_sources(std::make_shared<const SourceIndex>(plan.projectFolder, task)),
          m_workspace(plan, m_sources->productPaths(), task)
    {
        task.report(Tr::tr("Running the tests with nothing changed"));
        QElapsedTimer timer;
        timer.start();
        m_sound = bugOf(m_workspace.collect({.secondsPerTest = double(plan.secondsPerTest)}, true, task), m_sources);
        m_secondsPerTest = std::max(leastSecondsForTest, int(timer.elapsed() / 500));
        if (m_sound->evidence().totals().passed() == 0 || !m_sound->evidence().hasPerTestCoverage())
            throw Error(ErrorCode::ToolFailed,
                        withSandboxAdvice(Tr::tr("Planting faults needs passing tests with per-test coverage, and the "
                                                 "run in the sandbox gave none."),
                                          plan.sandbox));
    }

    void plant(int count, int& planted)
    {
        for (const auto& [method, lines] : candidates(count)) {
            if (planted == count)
                break;
            m_task.report(
                Tr::tr("Planted %1 of %2. Trying %3").arg(grouped(planted), grouped(count), method.qualifiedName()));
            planted += int(plantIn(method, lines));
        }
    }

private:
    using Candidate = std::pair<MethodRef, QSet<int>>;

    std::shared_ptr<const Bug> bugOf(Evidence evidence, const std::shared_ptr<const SourceIndex>& sources) const
    {
        mapCompiledCode(evidence, *sources);
        return std::make_shared<const Bug>(std::move(evidence), sources, m_task.silenced());
    }

    /// The methods with the lines that only passing tests run, in random order.
    std::vector<Candidate> candidates(int count)
    {
        QStringList paths = m_sound->lines().files();
        paths.sort();
        std::vector<Candidate> found;
        QHash<MethodRef, int> runs;
        for (const QString& path : IgnoreRules(m_sources->folder()).notIgnored(paths, m_task)) {
            m_task.throwIfCancelled();
            const SourceFile& file = m_sources->file(path);
            std::map<int, QSet<int>> byMethod;
            for (const auto& [line, id] : m_sound->lines().linesOf(path).asKeyValueRange()) {
                const Counts counts = m_sound->counts(id);
                const MethodRef method{&file, file.methodAt(line)};
                if (file.isParsed && counts.passingRuns > 0 && counts.failingRuns == 0 && !method->isLooseCode &&
                    !m_sound->isTestCode(method)) {
                    byMethod[method.index] << line;
                    runs[method] = std::max(runs[method], counts.passingRuns);
                }
            }
            for (const auto& [index, lines] : byMethod)
                found.emplace_back(MethodRef{&file, index}, lines);
        }
        std::ranges::shuffle(found, m_random);
        // A fault that every test runs leaves no room for others, and a method of one line nothing to choose.
        const int usualRuns = std::max(3, m_sound->evidence().totals().passed() / count);
        std::ranges::stable_sort(found, {}, [&](const Candidate& each) {
            return std::pair(m_exercises.isForMarks() && runs[each.first] > usualRuns, each.second.size() < 3);
        });
        return found;
    }

    bool plantIn(MethodRef method, QSet<int> lines)
    {
        const QString& path = method.file->path;
        for (const ExerciseDraft& other : m_exercises.drafts()) {
            if (m_exercises.isForMarks())
                lines.removeIf([&](int line) { return other.bug->counts(path, line).failingRuns > 0; });
        }
        std::vector<Mutant> mutants = mutantsOf(*method.file, lines);
        std::erase_if(mutants, std::not_fn(looksLikeSlip));
        std::ranges::shuffle(mutants, m_random);
        mutants.resize(std::min<size_t>(mutants.size(), triesInMethod));
        return std::ranges::any_of(mutants, [&](const Mutant& mutant) { return tryOut(*method.file, mutant); });
    }

    /// Of the tests that run the line. Empty if the change does not build or makes one hang.
    QStringList testsThatNotice(const ChangeSet& changes, const Location& place)
    {
        Trial trial{changes, {}, double(m_secondsPerTest)};
        for (const int test : m_sound->testsRunning(*m_sound->lines().find(place.file, place.line)))
            trial.tests << recordedName(m_sound->evidence().tests[test]);
        const TrialResult result = m_workspace.run({trial}, QDeadlineTimer::Forever, m_task.silenced()).value(0);
        QStringList failing;
        for (const auto& [name, test] : result.tests.asKeyValueRange()) {
            if (test.hung)
                return {};
            if (!test.passed)
                failing << name;
        }
        return failing;
    }

    bool tryOut(const SourceFile& file, const Mutant& mutant)
    {
        const Location place{file.path, mutant.line};
        const QByteArray faulty = mutant.appliedTo(file.text);
        if (faulty.count('\n') != file.text.count('\n'))
            return false;
        Trial trial{.secondsPerTest = double(m_secondsPerTest)};
        trial.changes.edit(m_sources->folder(), file, faulty);
        const QStringList failing = testsThatNotice(trial.changes, place);
        if (failing.isEmpty() || failing.size() > mostFailures)
            return false;
        Evidence evidence = m_workspace.collect(trial, true, m_task.silenced());
        // A tool may report the rows of a table only while one of them fails.
        QStringList caused = failingNames(evidence);
        caused.removeIf([&](const QString& name) {
            return std::ranges::none_of(failing, [&](const QString& other) { return standForEachOther(name, other); });
        });
        skipFailuresBeyond(caused, evidence);
        const auto bug = bugOf(
            std::move(evidence),
            std::make_shared<const SourceIndex>(std::make_shared<const ChangedTree>(trial.changes, m_sources->tree())));
        const auto pointsAtIt = [&](const Symptom& symptom) {
            return !symptom.frames.isEmpty() && symptom.frames.first().location() == place;
        };
        if (std::ranges::any_of(bug->symptoms(), pointsAtIt))
            return false;
        const Fix fix{{{file.path, {faulty, file.text}}}};
        return m_exercises
            .add({Tr::tr("the fault planted at %1").arg(file.path + ':' + QString::number(place.line)),
                  bug,
                  {place},
                  fix.patch()},
                 m_task.silenced())
            .isEmpty();
    }

    const Task m_task;
    ExerciseSet& m_exercises;
    QRandomGenerator m_random;
    const std::shared_ptr<const SourceIndex> m_sources;
    Workspace m_workspace;
    /// The run with nothing changed.
    std::shared_ptr<const Bug> m_sound;
    int m_secondsPerTest = 0;
};

} // namespace

int plantFaults(const RunPlan& plan, const Planting& planting, ExerciseSet& exercises, const Task& task)
{
    int planted = 0;
    try {
        const Task limited =
            planting.seconds ? task.until(QDeadlineTimer(std::chrono::seconds(planting.seconds))) : task;
        FaultPlanter(plan, planting.seed, exercises, limited).plant(planting.faults, planted);
    } catch (const Cancelled&) {
        task.throwIfCancelled();
    }
    return planted;
}

} // namespace faultline
