#include "experiments/Mutation.h"

#include "collect/RecordedNames.h"
#include "experiments/FixCheck.h"
#include "experiments/LoadCheck.h"
#include "ranking/Assessment.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr qsizetype maxFailingRun = 5;
constexpr qsizetype maxPassingRun = 20;
constexpr int maxRepairChecks = 8;
/// Where one process serves many mutants, so many go through each step together.
constexpr qsizetype batchSize = 100;

/// Evenly spaced, so that the share which a mutant breaks stands for all.
QStringList sampleOf(const QStringList& tests, qsizetype count)
{
    QStringList sample;
    for (qsizetype index = 0; index < std::min(count, tests.size()); ++index)
        sample << tests[index * tests.size() / std::min(count, tests.size())];
    return sample;
}

class MutantTester {
public:
    MutantTester(const Bug& bug, Workspace& workspace, QDeadlineTimer deadline, QDeadlineTimer endOfChecks,
                 const Task& task)
        : m_bug(bug), m_workspace(workspace), m_deadline(deadline), m_endOfChecks(endOfChecks), m_task(task),
          m_baseline(bug, workspace, deadline, task), m_loadCheck(workspace, m_baseline, deadline, task)
    {
    }

    MutationResult run(const QList<PlannedMutant>& mutants)
    {
        for (qsizetype first = 0, size = 0; first < mutants.size() && !m_deadline.hasExpired(); first += size) {
            size = m_workspace.runsManyAtOnce() ? batchSize : 1;
            m_task.report(Tr::tr("Mutants: %1 of %2 tried").arg(grouped(first), grouped(mutants.size())));
            QList<MutantAttempt> batch;
            for (const PlannedMutant& planned : mutants.mid(first, size)) {
                if (!m_loadCheck.isBypassed(*planned.file))
                    batch << attemptAt(planned);
            }
            tryFailing(batch);
            tryPassing(batch);
            for (const MutantAttempt& attempt : std::as_const(batch)) {
                if (attempt.isDone)
                    m_done << attempt;
            }
            checkRepairs();
            checkLoading(batch);
        }
        MutationResult result{.fixes = m_fixes, .warnings = {m_baseline.warning(), m_loadCheck.warning()}};
        result.warnings.removeAll({});
        for (const MutantAttempt& attempt : std::as_const(m_done)) {
            if (m_loadCheck.isLoaded(*attempt.planned.file) || attempt.outcome.state == MutantOutcome::Unbuilt)
                result.mutants << attempt.outcome;
        }
        return result;
    }

private:
    struct MutantAttempt {
        PlannedMutant planned;
        MutantOutcome outcome;
        /// The tests that reach its line, by name.
        QStringList failing;
        QStringList passing;
        bool isDone = false;
        bool isChecked = false;
    };

    QString nameOf(int test) const { return recordedName(m_bug.evidence().tests[test]); }

    MutantAttempt attemptAt(const PlannedMutant& planned) const
    {
        const Mutant& mutant = planned.mutant;
        MutantAttempt attempt{
            planned,
            {{planned.file->path, planned.line},
             elided(QString::fromUtf8(planned.file->text.mid(mutant.begin, mutant.end - mutant.begin)), 200),
             elided(QString::fromUtf8(mutant.replacement), 200),
             mutant.kind == Mutant::Deletion}};
        // A report may list only a later line of the statement.
        const std::optional<LineId> id =
            m_bug.lines().find(planned.file->path, countedLine(m_bug, *planned.file, planned.line));
        for (const int test : id ? m_bug.testsRunning(*id) : std::vector<int>()) {
            if (m_bug.evidence().tests[test].fails())
                attempt.failing << nameOf(test);
            else
                attempt.passing << nameOf(test);
        }
        attempt.failing.sort();
        attempt.passing.sort();
        return attempt;
    }

    /// With those of `tests` that the baseline trusts.
    Trial trialOf(const MutantAttempt& attempt, const QStringList& tests) const
    {
        const auto& [file, mutant, line] = attempt.planned;
        Trial trial = m_baseline.trialOf(tests);
        trial.changes.edit(m_workspace.projectFolder(), *file, mutant.appliedTo(file->text));
        trial.canBeSwappedIn = isInFunctionBody(*file, mutant.line);
        return trial;
    }

    /// `judge` gets each attempt, as long as time lasts.
    void tryEach(const QList<MutantAttempt*>& attempts, const std::function<QStringList(const MutantAttempt&)>& testsOf,
                 const std::function<void(MutantAttempt&, const TrialResult&)>& judge, QDeadlineTimer deadline)
    {
        QStringList tests;
        for (const MutantAttempt* attempt : attempts)
            tests << testsOf(*attempt);
        m_baseline.learn(tests);
        QList<Trial> trials;
        QList<MutantAttempt*> tried;
        for (MutantAttempt* attempt : attempts) {
            if (const Trial trial = trialOf(*attempt, testsOf(*attempt)); !trial.tests.isEmpty()) {
                trials << trial;
                tried << attempt;
            } else if (!m_deadline.hasExpired()) {
                judge(*attempt, {});
            }
        }
        const QList<TrialResult> results = m_workspace.run(trials, deadline, m_task);
        for (qsizetype index = 0; index < results.size(); ++index)
            judge(*tried[index], results[index]);
    }

    void tryFailing(QList<MutantAttempt>& batch)
    {
        QList<MutantAttempt*> attempts;
        for (MutantAttempt& attempt : batch)
            attempts << &attempt;
        // A batch leaves time for its passing tests, without which its results say little.
        const QDeadlineTimer deadline(m_deadline.remainingTime() / (batch.size() > 1 && m_workspace.canFork() ? 2 : 1));
        // Without forks, starting costs more than the tests do, so the passing ones go along.
        const auto testsOf = [&](const MutantAttempt& attempt) {
            return sampleOf(attempt.failing, maxFailingRun) +
                   (m_workspace.canFork() ? QStringList() : sampleOf(attempt.passing, maxPassingRun));
        };
        tryEach(
            attempts, testsOf,
            [&](MutantAttempt& attempt, const TrialResult& result) {
                MutantOutcome& outcome = attempt.outcome;
                for (const auto& [name, test] : result.tests.asKeyValueRange()) {
                    if (test.hung && !m_baseline.hung(name))
                        outcome.state = MutantOutcome::Hung;
                    if (!attempt.failing.contains(name)) {
                        ++outcome.passingRun;
                        outcome.broken += test.passed ? 0 : 1;
                        continue;
                    }
                    ++outcome.failingRun;
                    if (test.passed)
                        ++outcome.fixed;
                    if (m_baseline.differs(name, test))
                        ++outcome.changed;
                }
                if (outcome.changed > 0 || outcome.broken > 0)
                    m_loadCheck.noteLoaded(*attempt.planned.file);
                if (!result.problem.isEmpty())
                    outcome.state = MutantOutcome::Unbuilt;
                // Each passing test would wait out its limit, only to show that it breaks too.
                if (outcome.state == MutantOutcome::Hung)
                    outcome.passingRun = outcome.broken = int(attempt.passing.size());
                attempt.isDone = outcome.state != MutantOutcome::Ran ||
                                 (outcome.failingRun > 0 && (outcome.changed == 0 || !m_workspace.canFork()));
            },
            deadline);
    }

    void checkLoading(const QList<MutantAttempt>& batch)
    {
        for (const MutantAttempt& attempt : batch) {
            if (attempt.outcome.failingRun > 0)
                m_loadCheck.check(*attempt.planned.file, attempt.planned.mutant,
                                  sampleOf(attempt.failing, maxFailingRun));
        }
    }

    /// Only where a failing test noticed the mutant: Metallaxis gives the others 0 whatever they break.
    void tryPassing(QList<MutantAttempt>& batch)
    {
        QList<MutantAttempt*> attempts;
        for (MutantAttempt& attempt : batch) {
            if (!attempt.isDone && attempt.outcome.changed > 0)
                attempts << &attempt;
        }
        std::stable_partition(attempts.begin(), attempts.end(),
                              [](const MutantAttempt* attempt) { return attempt->outcome.fixed > 0; });
        tryEach(
            attempts, [](const MutantAttempt& attempt) { return sampleOf(attempt.passing, maxPassingRun); },
            [](MutantAttempt& attempt, const TrialResult& result) {
                attempt.outcome.passingRun = int(result.tests.size());
                attempt.outcome.broken = int(std::ranges::count(result.tests, false, &TestResult::passed));
                attempt.isDone = true;
            },
            m_deadline);
    }

    /// A mutant that has done well on samples is checked as any other fix is.
    void checkRepairs()
    {
        const QStringList& failing = m_baseline.failing();
        for (MutantAttempt& attempt : m_done) {
            MutantOutcome& outcome = attempt.outcome;
            const bool isPromising = outcome.fixed > 0 && outcome.fixed == outcome.failingRun && outcome.broken == 0 &&
                                     attempt.failing.size() == failing.size();
            if (!isPromising || m_mendedLines.contains(outcome.location) || attempt.isChecked ||
                m_checks >= maxRepairChecks || (m_deadline.hasExpired() && !m_fixes.isEmpty()))
                continue;
            attempt.isChecked = true;
            ++m_checks;
            m_task.report(Tr::tr("Checking a mutant that may mend the bug"));
            try {
                checkRepair(attempt);
            } catch (const Error& error) {
                if (error.code() != ErrorCode::TimedOut)
                    throw;
                m_checks = maxRepairChecks;
            }
        }
    }

    void checkRepair(MutantAttempt& attempt)
    {
        MutantOutcome& outcome = attempt.outcome;
        const QStringList& failing = m_baseline.failing();
        const ChangeSet changes = trialOf(attempt, {}).changes;
        const LineRange place{outcome.location.file, attempt.planned.mutant.line, attempt.planned.mutant.line};
        const bool areConfirmed =
            std::ranges::all_of(failing, [&](const QString& test) { return m_baseline.isTrusted(test); });
        const FixCheck check = checkFix(m_bug, {changes, {place}, areConfirmed}, m_workspace, m_endOfChecks, m_task);
        outcome.passingRun = check.passingRun + int(check.broken.size());
        outcome.broken = int(check.broken.size());
        if (!check.broken.isEmpty() || check.mended.size() < failing.size())
            return;
        outcome.passingLeftOut = int(
            std::ranges::count_if(check.leftOut, [&](const QString& test) { return attempt.passing.contains(test); }));
        outcome.repair = diffOf(changes, m_workspace.projectFolder());
        if (outcome.passingLeftOut == 0)
            m_fixes << TestedFix{TestedFix::Mutant, outcome.repair, int(failing.size()), outcome.passingRun,
                                 editsOf(changes, m_workspace.projectFolder())};
        m_mendedLines << outcome.location;
    }

    const Bug& m_bug;
    Workspace& m_workspace;
    const QDeadlineTimer m_deadline;
    const QDeadlineTimer m_endOfChecks;
    const Task& m_task;
    Baseline m_baseline;
    LoadCheck m_loadCheck;
    QList<MutantAttempt> m_done;
    QList<TestedFix> m_fixes;
    QSet<Location> m_mendedLines;
    int m_checks = 0;
};

} // namespace

MutationResult runMutants(const Bug& bug, const QList<PlannedMutant>& mutants, Workspace& workspace,
                          QDeadlineTimer deadline, QDeadlineTimer endOfChecks, const Task& task)
{
    MutationResult result = MutantTester(bug, workspace, deadline, endOfChecks, task).run(mutants);
    const auto countOf = [&](MutantOutcome::State state) {
        return std::ranges::count(result.mutants, state, &MutantOutcome::state);
    };
    result.notes << Tr::tr("Mutants: %1 tried, of which %2 did not build and %3 hung.")
                        .arg(grouped(result.mutants.size()), grouped(countOf(MutantOutcome::Unbuilt)),
                             grouped(countOf(MutantOutcome::Hung)));
    if (result.mutants.size() < mutants.size() && deadline.remainingTime() < 2000)
        result.notes << Tr::tr("The time budget ran out before the other %1.")
                            .arg(grouped(mutants.size() - result.mutants.size()));
    return result;
}

} // namespace faultline
