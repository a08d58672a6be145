#include "stages/pinpoint/Mutation.h"

#include "collect/Probing.h"
#include "source/Fix.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <map>

namespace faultline {
namespace {

constexpr qsizetype maxFailingRun = 5;
constexpr qsizetype maxPassingRun = 20;
constexpr int maxRepairChecks = 8;
/// Where one process serves many mutants, so many go through each step together.
constexpr qsizetype waveSize = 100;

/// Evenly spaced, so that the share which a mutant breaks stands for all.
QStringList sampleOf(const QStringList& tests, qsizetype count)
{
    QStringList sample;
    for (qsizetype index = 0; index < std::min(count, tests.size()); ++index)
        sample << tests[index * tests.size() / std::min(count, tests.size())];
    return sample;
}

class Campaign {
public:
    Campaign(const Bug& bug, const ScratchCopy& copy, QDeadlineTimer deadline, const Task& task)
        : m_bug(bug), m_copy(copy), m_deadline(deadline), m_task(task)
    {
        for (const Symptom& symptom : bug.symptoms())
            m_failing << nameOf(symptom.test);
    }

    void run(const QList<PlannedMutant>& mutants, Clues& clues)
    {
        const qsizetype size = probesInOneGo(m_copy.plan()) ? waveSize : 1;
        for (qsizetype first = 0; first < mutants.size() && !m_deadline.hasExpired(); first += size) {
            m_task.report(Tr::tr("Mutants: %1 of %2 tried").arg(grouped(first), grouped(mutants.size())));
            QList<Attempt> wave;
            for (const PlannedMutant& planned : mutants.mid(first, size))
                wave << attemptAt(planned);
            tryFailing(wave);
            tryPassing(wave);
            for (const Attempt& attempt : std::as_const(wave)) {
                if (attempt.isDone)
                    m_done << attempt;
            }
            checkRepairs();
        }
        for (const Attempt& attempt : std::as_const(m_done))
            clues.mutants << attempt.outcome;
    }

private:
    struct Attempt {
        PlannedMutant planned;
        MutantOutcome outcome;
        /// The tests that reach its line, by name.
        QStringList failing;
        QStringList passing;
        bool isDone = false;
        bool isChecked = false;
    };

    QString nameOf(int test) const { return m_bug.evidence().tests[test].fullName().simplified(); }

    Attempt attemptAt(const PlannedMutant& planned) const
    {
        const Mutant& mutant = planned.mutant;
        Attempt attempt{
            planned,
            {{planned.file->path, planned.line},
             elided(QString::fromUtf8(planned.file->text.mid(mutant.begin, mutant.end - mutant.begin)), 200),
             elided(QString::fromUtf8(mutant.replacement), 200),
             mutant.kind == Mutant::Deletion}};
        for (const int test : m_bug.testsRunning(*m_bug.lines().find(planned.file->path, planned.line)))
            (m_bug.evidence().tests[test].fails() ? attempt.failing : attempt.passing) << nameOf(test);
        attempt.failing.sort();
        attempt.passing.sort();
        return attempt;
    }

    /// Runs those that have not yet run without a mutant, as some depend on others or on where they run.
    void learnBaseline(QStringList tests)
    {
        tests.removeDuplicates();
        tests.removeIf([&](const QString& test) { return m_asked.contains(test); });
        if (tests.isEmpty())
            return;
        // A failure that is a hang must not use up the budget.
        const double limit = std::clamp<double>(double(m_deadline.remainingTime()) / 5000, 2, 60);
        const QList<Probed> results = probeAll(m_copy, {{.tests = tests, .secondsPerTest = limit}}, m_deadline, m_task);
        if (results.isEmpty())
            return;
        if (m_asked.isEmpty() && !results[0].problem.isEmpty())
            throw Error(results[0].problem);
        m_asked.unite({tests.begin(), tests.end()});
        for (const auto& [name, test] : results[0].tests.asKeyValueRange()) {
            if (test.passed != m_failing.contains(name))
                m_baseline[name] = test;
        }
    }

    /// With those of `tests` that behave in the copy as the reports say.
    Probe probeOf(const Attempt& attempt, QStringList tests) const
    {
        tests.removeIf([&](const QString& test) { return !m_baseline.contains(test); });
        Probe probe{attempt.planned.file, attempt.planned.mutant, tests};
        for (const QString& test : std::as_const(tests))
            probe.secondsPerTest =
                std::max(probe.secondsPerTest, m_baseline[test].hung ? 2 : m_baseline[test].patience);
        return probe;
    }

    /// `judge` gets each attempt that has tests to run, as long as time lasts.
    void probeEach(const QList<Attempt*>& attempts, const std::function<QStringList(const Attempt&)>& testsOf,
                   const std::function<void(Attempt&, const Probed&)>& judge, QDeadlineTimer deadline)
    {
        QStringList tests;
        for (const Attempt* attempt : attempts)
            tests << testsOf(*attempt);
        learnBaseline(tests);
        QList<Probe> probes;
        QList<Attempt*> probed;
        for (Attempt* attempt : attempts) {
            if (const Probe probe = probeOf(*attempt, testsOf(*attempt)); !probe.tests.isEmpty()) {
                probes << probe;
                probed << attempt;
            } else if (!m_deadline.hasExpired()) {
                judge(*attempt, {});
            }
        }
        const QList<Probed> results = probeAll(m_copy, probes, deadline, m_task);
        for (qsizetype index = 0; index < results.size(); ++index)
            judge(*probed[index], results[index]);
    }

    void tryFailing(QList<Attempt>& wave)
    {
        QList<Attempt*> attempts;
        for (Attempt& attempt : wave)
            attempts << &attempt;
        // A wave leaves time for its passing tests, without which its results say little.
        const QDeadlineTimer deadline(m_deadline.remainingTime() / (wave.size() > 1 ? 2 : 1));
        probeEach(
            attempts, [](const Attempt& attempt) { return sampleOf(attempt.failing, maxFailingRun); },
            [&](Attempt& attempt, const Probed& probed) {
                MutantOutcome& outcome = attempt.outcome;
                for (const auto& [name, test] : probed.tests.asKeyValueRange()) {
                    const Probed::Test& before = m_baseline[name];
                    if (test.hung && !before.hung)
                        outcome.state = MutantOutcome::Hung;
                    ++outcome.failingRun;
                    outcome.fixed += test.passed;
                    outcome.changed +=
                        test.passed || test.hung != before.hung || (!test.hung && test.symptom != before.symptom);
                }
                if (!probed.problem.isEmpty())
                    outcome.state = MutantOutcome::Unbuilt;
                // Each passing test would wait out its limit, only to show that it breaks too.
                if (outcome.state == MutantOutcome::Hung)
                    outcome.passingRun = outcome.broken = int(attempt.passing.size());
                attempt.isDone =
                    outcome.state != MutantOutcome::Ran || (outcome.failingRun > 0 && outcome.changed == 0);
            },
            deadline);
        if (!m_asked.isEmpty() &&
            std::ranges::none_of(m_failing, [&](const QString& test) { return m_baseline.contains(test); }))
            throw Error(
                Tr::tr("The failing tests do not fail when they are run by themselves in a copy of the project."));
    }

    /// Only where a failing test noticed the mutant: Metallaxis gives the others 0 whatever they break.
    void tryPassing(QList<Attempt>& wave)
    {
        QList<Attempt*> attempts;
        for (Attempt& attempt : wave) {
            if (!attempt.isDone && attempt.outcome.changed > 0)
                attempts << &attempt;
        }
        std::stable_partition(attempts.begin(), attempts.end(),
                              [](const Attempt* attempt) { return attempt->outcome.fixed > 0; });
        probeEach(
            attempts, [](const Attempt& attempt) { return sampleOf(attempt.passing, maxPassingRun); },
            [](Attempt& attempt, const Probed& probed) {
                attempt.outcome.passingRun = int(probed.tests.size());
                attempt.outcome.broken = int(std::ranges::count(probed.tests, false, &Probed::Test::passed));
                attempt.isDone = true;
            },
            m_deadline);
    }

    /// Whether all of `tests` that can be run in the copy pass with the mutant.
    static bool passesAll(const Probe& probe, const std::optional<Probed>& probed)
    {
        return probed &&
               std::ranges::all_of(probe.tests, [&](const QString& test) { return probed->tests.value(test).passed; });
    }

    /// A mutant that has done well on samples meets every failing test, and every passing one that reaches it.
    void checkRepairs()
    {
        for (Attempt& attempt : m_done) {
            MutantOutcome& outcome = attempt.outcome;
            const bool isPromising = outcome.fixed > 0 && outcome.fixed == outcome.failingRun && outcome.broken == 0 &&
                                     attempt.failing.size() == m_failing.size();
            if (!isPromising || m_mendedLines.contains(outcome.location) || std::exchange(attempt.isChecked, true) ||
                ++m_checks > maxRepairChecks)
                continue;
            m_task.report(Tr::tr("Checking a mutant that may mend the bug"));
            learnBaseline(m_failing + attempt.passing);
            Probe all = probeOf(attempt, m_failing + attempt.passing);
            all.stopsAtFailure = true;
            if (!std::ranges::all_of(m_failing, [&](const QString& test) { return all.tests.contains(test); }))
                continue;
            const QList<Probed> results = probeAll(m_copy, {all}, m_deadline, m_task);
            if (results.isEmpty())
                return;
            if (!passesAll(all, results[0])) {
                outcome.passingRun = int(attempt.passing.size());
                outcome.broken = std::min(1, outcome.passingRun);
            } else if (survivesLoading(attempt)) {
                const SourceFile& file = *attempt.planned.file;
                outcome.passingRun = int(all.tests.size() - m_failing.size());
                outcome.repair =
                    Fix{{{file.path,
                          {m_copy.asOnDisk(file, file.text), m_copy.asOnDisk(file, all.mutant.appliedTo(file.text))}}}}
                        .patch();
                m_mendedLines << outcome.location;
            }
        }
    }

    /// A function that was replaced in a running program has not been through the program's start.
    bool survivesLoading(const Attempt& attempt) const
    {
        Probe probe = probeOf(attempt, sampleOf(m_failing, maxFailingRun));
        probe.secondsPerTest = m_copy.plan().secondsPerTest;
        probe.isOnDisk = true;
        const QList<Probed> results =
            probesInOneGo(m_copy.plan()) ? probeAll(m_copy, {probe}, m_deadline, m_task) : QList<Probed>();
        return !probesInOneGo(m_copy.plan()) || (!results.isEmpty() && passesAll(probe, results[0]));
    }

    const Bug& m_bug;
    const ScratchCopy& m_copy;
    const QDeadlineTimer m_deadline;
    const Task& m_task;
    QStringList m_failing;
    QSet<QString> m_asked;
    QHash<QString, Probed::Test> m_baseline;
    QList<Attempt> m_done;
    QSet<Location> m_mendedLines;
    int m_checks = 0;
};

} // namespace

QList<PlannedMutant> planMutants(const std::vector<Suspect>& lines, int count)
{
    QHash<const SourceFile*, QSet<int>> wanted;
    QHash<Location, int> ranks;
    for (const Suspect& suspect : std::span(lines).first(std::min<size_t>(lines.size(), count))) {
        ranks.insert({suspect.file(), suspect.focusLine}, int(ranks.size()) + 1);
        const Statement* statement = suspect.method.file->statementAt(suspect.focusLine);
        for (int line = suspect.focusLine;
             line <= (statement && statement->line == suspect.focusLine ? statement->headEnd : suspect.focusLine);
             ++line)
            wanted[suspect.method.file] << line;
    }
    std::vector<std::pair<std::tuple<int, int>, PlannedMutant>> queue;
    for (const auto& [file, numbers] : wanted.asKeyValueRange()) {
        // A line's first mutant of each kind comes before its second of any.
        QHash<std::pair<int, int>, int> ofKind;
        std::map<int, std::multimap<std::pair<int, int>, Mutant>> byLine;
        for (const Mutant& mutant : mutantsOf(*file, numbers)) {
            const int line = ranks.contains({file->path, mutant.line}) ? mutant.line
                             : file->statementAt(mutant.line)          ? file->statementAt(mutant.line)->line
                                                                       : 0;
            if (ranks.contains({file->path, line}))
                byLine[line].emplace(std::pair(ofKind[{line, mutant.kind}]++, int(mutant.kind)), mutant);
        }
        for (const auto& [line, mutants] : byLine) {
            const int rank = ranks[{file->path, line}];
            for (int turn = 0; const auto& entry : mutants)
                queue.push_back({{(rank + 4) * (++turn + 1), rank}, {file, entry.second, line}});
        }
    }
    std::ranges::sort(queue, {}, [](const auto& entry) { return entry.first; });
    QList<PlannedMutant> planned;
    for (const auto& entry : std::span(queue).first(std::min<size_t>(queue.size(), count)))
        planned << entry.second;
    return planned;
}

void runMutants(const Bug& bug, const QList<PlannedMutant>& mutants, const ScratchCopy& copy, QDeadlineTimer deadline,
                Clues& clues, const Task& task)
{
    Campaign(bug, copy, deadline, task).run(mutants, clues);
    const auto countOf = [&](MutantOutcome::State state) {
        return std::ranges::count(clues.mutants, state, &MutantOutcome::state);
    };
    clues.notes << Tr::tr("Mutants: %1 tried, of which %2 did not build and %3 hung.")
                       .arg(grouped(clues.mutants.size()), grouped(countOf(MutantOutcome::Unbuilt)),
                            grouped(countOf(MutantOutcome::Hung)));
    if (clues.mutants.size() < mutants.size() && deadline.remainingTime() < 2000)
        clues.notes << Tr::tr("The time budget ran out before the other %1.")
                           .arg(grouped(mutants.size() - clues.mutants.size()));
    if (clues.mutants.size() >= 10 && std::ranges::none_of(clues.mutants, &MutantOutcome::changed)) {
        clues.mutants.clear();
        throw Error(Tr::tr("No mutant changed a failing test. The tests may load an installed copy of the code, and "
                           "not the project's."));
    }
}

} // namespace faultline
