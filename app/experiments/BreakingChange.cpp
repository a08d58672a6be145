#include "experiments/BreakingChange.h"

#include "collect/GreenCommit.h"
#include "experiments/CommitUndoing.h"
#include "experiments/FixCheck.h"
#include "experiments/Narrowing.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int maxCommitsSearched = 2000;
constexpr qsizetype maxBrokenFollowed = 20;
// A test that fails at random gets through both with a chance of 0.5% at most. The first pass does not count, as the
// search has picked it out.
constexpr int failuresNeeded = 5;
constexpr int passesNeeded = 4;

QString inWords(const QList<LineRange>& places)
{
    QStringList names;
    for (const LineRange& place : places)
        names << fileNameOf(place.file) + ':' + QString::number(place.line) +
                     (place.endLine > place.line ? "–" + QString::number(place.endLine) : QString());
    return firstFew(names);
}

class ChangeFinder {
public:
    ChangeFinder(FailureProbe& probe, const QString& head, const Suspicion& suspicion, CauseFindings& found)
        : m_probe(probe), m_task(probe.task()), m_suspicion(suspicion), m_found(found),
          m_versions(probe.bug().sources(), head, m_task), m_repository(m_versions.repository())
    {
    }

    void run()
    {
        QList<Commit> commits = m_repository.history(m_versions.head(), maxCommitsSearched, m_task);
        if (!m_versions.uncommitted().changes.isEmpty())
            commits.prepend(m_versions.uncommitted());
        const QStringList likelyGood = {m_versions.head(), lastGreenCommit(m_probe.projectFolder()),
                                        m_repository.branchPoint(m_task)};
        std::optional<Culprit> culprit = search(commits, likelyGood, false);
        // A test that was made stricter may only have uncovered an older fault.
        if (culprit && !culprit->undoings.isEmpty() &&
            std::ranges::all_of(culprit->undoings.first(), &UndoStep::changesTests)) {
            const QStringList notes = m_found.notes;
            if (const std::optional<Culprit> older = search(commits, {}, true); older && !older->undoings.isEmpty())
                culprit = older;
            m_found.notes = notes;
        }
        if (culprit && culprit->undoings.isEmpty())
            proveInHistory(*culprit);
        else if (culprit)
            proveOnTodaysCode(*culprit);
        else if (const QString advice = m_repository.adviceIfShallow(m_task); !advice.isEmpty())
            m_found.notes << advice;
    }

private:
    struct Culprit {
        Breakage breakage;
        int runs = 0;
        /// As narrowDown gives them, for today's code.
        QList<QList<UndoStep>> undoings;
    };

    std::optional<Culprit> search(const QList<Commit>& commits, const QStringList& likelyGood, bool usesTodaysTests)
    {
        HistorySearch history(m_probe, m_versions, commits, m_suspicion, likelyGood, usesTodaysTests);
        const auto tellProgress = qScopeGuard([&] {
            if (const QString progress = history.progress(); !progress.isEmpty())
                m_found.notes << progress;
        });
        std::optional<Culprit> culprit;
        while (const std::optional<Breakage> breakage = history.find()) {
            culprit = {withinMerges(*breakage, usesTodaysTests), m_probe.runs()};
            culprit->undoings = narrowOnTodaysCode(culprit->breakage);
            // Undoing takes later edits of the same lines along, and one of those may have broken the test anew.
            const QList<LineRange> places = placesOf(culprit->undoings.value(0));
            const auto isRival = [&](const Commit& commit) { return hasChanged(commit, places, m_versions); };
            if (culprit->undoings.isEmpty() ? !history.passesLater() : !history.passesBefore(isRival))
                break;
        }
        return culprit;
    }

    QList<QList<UndoStep>> narrowOnTodaysCode(const Breakage& breakage)
    {
        const QList<UndoStep> inPlace = stepsUndoing(breakage, false, m_versions);
        QList<QList<UndoStep>> undoings = narrowDown(m_probe, {}, inPlace, breakage.tests, m_suspicion);
        if (!undoings.isEmpty())
            return undoings;
        const QList<UndoStep> movedBack = stepsUndoing(breakage, true, m_versions);
        if (changesOf(movedBack).files == changesOf(inPlace).files)
            return {};
        return narrowDown(m_probe, {}, movedBack, breakage.tests, m_suspicion);
    }

    /// A merge is to blame only if the branch that it brought in did not break the test by itself.
    Breakage withinMerges(const Breakage& breakage, bool usesTodaysTests)
    {
        const Commit& merge = breakage.candidates.first();
        if (breakage.candidates.size() > 1 || merge.parents.size() < 2)
            return breakage;
        for (const QString& tip : merge.parents.mid(1)) {
            // Its own commits, and the one from which it forked.
            const int own = m_repository.countCommits(merge.parents.first(), tip, m_task);
            const QList<Commit> branch = m_repository.history(tip, std::min(own + 1, maxCommitsSearched), m_task);
            HistorySearch history(m_probe, m_versions, branch, m_suspicion, {}, usesTodaysTests);
            if (history.tryNewest() != FailureProbe::Fails)
                continue;
            if (const std::optional<Breakage> inner = history.find())
                return withinMerges(*inner, usesTodaysTests);
        }
        return breakage;
    }

    void tellOfCandidates(const QList<Commit>& candidates)
    {
        QStringList labels;
        std::ranges::transform(candidates, std::back_inserter(labels), labelOf);
        m_found.notes << Tr::tr("One of these %1 changes broke it, and the test cannot be run between them: %2.")
                             .arg(grouped(labels.size()), firstFew(labels, 5));
    }

    bool isSteady(const Trial& failing, int failures, const Trial& passing, int passes)
    {
        m_task.report(Tr::tr("Checking that it is no chance"));
        if (m_probe.repeats(failing, FailureProbe::Fails, failures) &&
            m_probe.repeats(passing, FailureProbe::Passes, passes))
            return true;
        m_found.notes = {Tr::tr("The test's outcome changed between runs of the same code, so no change is blamed.")};
        return false;
    }

    Cause causeAt(const Commit& commit, const Culprit& culprit) const
    {
        const int count = int(culprit.breakage.tests.size());
        return {.kind = Cause::Change,
                .summary = commit.hash.isEmpty()
                               ? Tr::tr("%n test(s) broke with the uncommitted work.", nullptr, count)
                               : Tr::tr("%n test(s) broke at %1.", nullptr, count).arg(labelOf(commit)),
                .runsToCommit = culprit.runs,
                .commit = commit.hash};
    }

    void proveOnTodaysCode(const Culprit& culprit)
    {
        const QList<UndoStep>& fewest = culprit.undoings.first();
        const Reruns reruns = m_probe.bug().evidence().tests[m_probe.lead()].reruns;
        const int failedBefore = reruns.failed == reruns.runs ? std::min(reruns.failed, 2) : 0;
        // Checking the fix is one more pass.
        if (!isSteady({.tests = m_probe.failing()}, failuresNeeded - failedBefore, trialUndoing(fewest, {}, m_probe),
                      passesNeeded - 1))
            return;
        const QList<LineRange> places = placesOf(fewest);
        QList<Commit> authors = culprit.breakage.candidates;
        if (authors.size() > 1)
            authors.removeIf([&](const Commit& commit) { return !hasChanged(commit, places, m_versions); });
        if (authors.size() == 1) {
            m_found.cause = causeAt(authors.first(), culprit);
            m_found.cause.lines = places;
            m_found.cause.undoing = diffOf(changesOf(fewest), m_probe.projectFolder());
        } else {
            tellOfCandidates(authors.isEmpty() ? culprit.breakage.candidates : authors);
        }
        const QString effect = offerFix(culprit.undoings);
        if (effect.isEmpty()) {
            m_found.cause = {};
            m_found.notes << Tr::tr("With that change undone, it passes alone but not with the other tests.");
        } else if (m_found.cause) {
            m_found.cause.summary += ' ' + effect;
        } else {
            m_found.notes << effect;
        }
    }

    /// Takes the smallest undoing that breaks nothing, and says what it does. Empty if none mends the lead.
    QString offerFix(QList<QList<UndoStep>> undoings)
    {
        QString ofSmallest;
        while (!undoings.isEmpty()) {
            const QList<UndoStep> steps = undoings.takeFirst();
            const ChangeSet changes = changesOf(steps);
            const QList<LineRange> places = placesOf(steps);
            const FixCheck check = m_probe.check({changes, places});
            if (!check.mended.contains(m_probe.leadName()))
                continue;
            const int mends = int(check.mended.size());
            const int left = m_probe.bug().evidence().totals().failed - mends;
            QString text =
                Tr::tr("Undoing the change at %1 mends %n failing test(s).", nullptr, mends).arg(inWords(places));
            if (left > 0)
                text += ' ' + Tr::tr("%n other test(s) still fail.", nullptr, left);
            if (std::ranges::any_of(steps, &UndoStep::changesTests))
                return ofSmallest.isEmpty()
                           ? text + ' ' + Tr::tr("That changes the tests themselves, so it is not offered as a fix.")
                           : ofSmallest;
            if (check.broken.isEmpty()) {
                m_found.fixes << TestedFix{TestedFix::Revert, diffOf(changes, m_probe.projectFolder()), mends,
                                           check.passingRun, editsOf(changes, m_probe.projectFolder())};
                return text + ' ' + Tr::tr("No passing test that reaches it breaks.");
            }
            if (!ofSmallest.isEmpty())
                continue;
            ofSmallest = text + ' ' + Tr::tr("But that breaks %1.").arg(firstFew(check.broken));
            // Some more of the change may have to go with those lines, though not all of it.
            if (!undoings.isEmpty())
                undoings = narrowDown(m_probe, {}, undoings.last(),
                                      check.mended + check.broken.mid(0, maxBrokenFollowed), m_suspicion)
                               .mid(0, 1) +
                           undoings;
        }
        return ofSmallest;
    }

    /// Today's code has moved on too far to be mended so. The lines are then sought in the commit itself.
    void proveInHistory(const Culprit& culprit)
    {
        const Breakage& breakage = culprit.breakage;
        if (!isSteady(breakage.bad, failuresNeeded + 1, breakage.good, passesNeeded))
            return;
        if (breakage.candidates.size() > 1)
            return tellOfCandidates(breakage.candidates);
        const Commit& commit = breakage.candidates.first();
        m_found.cause = causeAt(commit, culprit);
        m_found.cause.summary += ' ' + Tr::tr("Undoing it does not mend today's code.");
        const QList<QList<UndoStep>> undoings =
            narrowDown(m_probe, breakage.bad.changes, stepsWithin(commit, m_versions), breakage.tests, {});
        m_found.cause.lines = placesToday(undoings.value(0), commit, m_versions);
    }

    FailureProbe& m_probe;
    const Task& m_task;
    const Suspicion& m_suspicion;
    CauseFindings& m_found;
    ProjectVersions m_versions;
    const Repository& m_repository;
};

} // namespace

void findBreakingChange(FailureProbe& probe, const Suspicion& suspicion, CauseFindings& found)
{
    const Repository repository(probe.projectFolder());
    probe.task().report(Tr::tr("Reading the history"));
    const QString head = repository.findCommit("HEAD", probe.task());
    // A project that merely lies inside some other checkout has no history there.
    if (head.isEmpty() || repository.blobsAt(head, probe.task()).isEmpty())
        found.notes << Tr::tr("The project has no history in git, so no earlier version was tried.");
    else
        ChangeFinder(probe, head, suspicion, found).run();
}

} // namespace faultline
