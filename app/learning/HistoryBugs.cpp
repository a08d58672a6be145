#include "learning/HistoryBugs.h"

#include "investigation/RecordSolved.h"
#include "learning/FixUndoer.h"
#include "memory/SameBug.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// Once so many commits in a row cannot be run, those before them will not either.
constexpr int mostUnrunnableInRow = 5;
constexpr int leastSecondsPerRun = 20;
constexpr qsizetype maxCommitMessage = 4000;
/// Many commits may be called "Fix the parser".
constexpr qsizetype longestCommonTitle = 40;

bool isRunByFailingTest(const Fault& fault, const Bug& bug)
{
    const SourceFile& file = bug.sources().file(fault.file);
    const int method = file.methodAt(fault.lines.first());
    for (int line = std::max(1, file.methods[method].bodyLine); line <= fault.end; ++line) {
        if (file.methodAt(line) == method && bug.counts(fault.file, line).failingRuns > 0)
            return true;
    }
    return false;
}

/// For a fault outside methods: whether the fix rewrites something there, such as a table, and does not only add or
/// import.
bool rewritesDeclaration(const Fault& fault, const UndoneFix& undone)
{
    static const QRegularExpression import(R"(\A\s*(?:import|from|use|using|#\s*include)\b|\brequire\()");
    const SourceFile& file = undone.bug->sources().file(fault.file);
    return std::ranges::any_of(undone.fix.files[fault.file].hunks(), [&](const Hunk& hunk) {
        const Statement* statement = file.statementAt(hunk.before + 1);
        return hunk.removed > 0 && fault.lines.contains(hunk.before + 1) && statement &&
               !file.lines(statement->line, statement->line).contains(import);
    });
}

/// A commit often tidies other methods in passing, and adds the imports that its fix needs.
QList<Fault> faultsBehindFailures(const UndoneFix& undone)
{
    const Bug& bug = *undone.bug;
    const QList<Fault> all = faultsOf(undone.fix, bug.sources());
    QList<Fault> run;
    QList<Fault> outsideMethods;
    for (const Fault& fault : all) {
        const SourceFile& file = bug.sources().file(fault.file);
        if (file.methods[file.methodAt(fault.lines.first())].isLooseCode)
            outsideMethods << fault;
        else if (!bug.evidence().hasSpectrum() || isRunByFailingTest(fault, bug))
            run << fault;
    }
    if (run.isEmpty())
        return outsideMethods.isEmpty() ? all : outsideMethods;
    outsideMethods.removeIf([&](const Fault& fault) { return !rewritesDeclaration(fault, undone); });
    return run + outsideMethods;
}

/// Without the lines that name people.
QString messageOf(const Commit& commit)
{
    static const QRegularExpression trailer(R"(^[\w-]+-by: .*\n?)", QRegularExpression::MultilineOption |
                                                                        QRegularExpression::CaseInsensitiveOption);
    return withoutControlCodes(QString(commit.subject + "\n\n" + commit.body).remove(trailer).left(maxCommitMessage))
        .trimmed();
}

/// A fix and its follow-up, or two tries at one fix, bring back one failure in one method.
bool repeats(const SolvedRecord& record, const SolvedRecord& earlier)
{
    const auto isEarlierCulprit = [&](const QString& name) { return earlier.culprits().contains(name); };
    return earlier.isFromHistory() && record.facts.tests.mid(0, SolvedRecord::factsKept) == earlier.facts.tests &&
           record.facts.messages.value(0) == earlier.facts.messages.value(0) &&
           std::ranges::any_of(record.culprits(), isEarlierCulprit);
}

class HistoryMiner {
public:
    HistoryMiner(const RunPlan& plan, HistoryLimits limits, bool shares, const QString& head, const Task& task)
        : m_plan(plan), m_limits(limits), m_shares(shares), m_task(task), m_sources(plan.projectFolder, task),
          m_versions(m_sources, head, m_task), m_store(plan.projectFolder), m_tried(plan)
    {
    }

    void run(HistoryBugs& result, const std::function<void(const SolvedRecord&)>& onRecorded)
    {
        QStringList unread;
        m_known = m_store.list(unread);
        result.known = int(std::ranges::count_if(m_known, &SolvedRecord::isFromHistory));
        m_fixes = findPastFixes(m_versions, m_task);
        for (auto fix = m_fixes.cbegin(); fix != m_fixes.cend() && m_found < m_limits.bugs; ++fix) {
            const PastFix parted = withInlineTestsApart(*fix, m_versions);
            if (parted.testChanges.isEmpty() || parted.commit.changes.isEmpty())
                continue;
            const qsizetype before = result.recorded.size();
            ++result.verdicts[verdictOn(parted, result)];
            if (result.recorded.size() == before)
                continue;
            m_known = m_store.list(unread);
            if (onRecorded)
                onRecorded(result.recorded.last());
        }
        if (m_found >= m_limits.bugs)
            result.ending = HistoryBugs::Enough;
    }

private:
    TriedFixes::Verdict verdictOn(const PastFix& fix, HistoryBugs& result)
    {
        m_task.throwIfCancelled();
        const QSet<QString> lines = linesChangedBy(fix, m_versions);
        const auto isThisFix = [&](const SolvedRecord& each) {
            return each.isFromHistory() && each.commit == fix.commit.hash;
        };
        if (const auto known = std::ranges::find_if(m_known, isThisFix); known != m_known.end()) {
            if (m_shares)
                m_store.share(*known, m_task);
            m_linesTried << lines;
            ++m_found;
            return TriedFixes::Recorded;
        }
        if (!isShapedLikeFix(fix, lines.size(), m_versions))
            return TriedFixes::NoFix;
        const auto isMostlyAlike = [&](const QSet<QString>& other) {
            const qsizetype shared = (lines & other).size();
            return 2 * shared > std::max(lines.size(), other.size()) ||
                   (shared > 1 && shared == std::min(lines.size(), other.size()));
        };
        // A copy on another branch keeps its message, even where its lines differ.
        const auto hasSameMessage = [&](const SolvedRecord& each) {
            return fix.title.size() > longestCommonTitle && each.message == messageOf(fix.commit);
        };
        if (std::ranges::any_of(m_linesTried, isMostlyAlike) || std::ranges::any_of(m_known, hasSameMessage))
            return TriedFixes::SameBug;
        m_linesTried << lines;
        if (const std::optional<TriedFixes::Verdict> earlier = m_tried.verdictOn(fix.commit.hash)) {
            result.forgotten += int(*earlier == TriedFixes::Recorded);
            return *earlier;
        }
        const TriedFixes::Verdict verdict = tryOut(fix, result);
        m_tried.note(fix.commit.hash, verdict);
        return verdict;
    }

    TriedFixes::Verdict tryOut(const PastFix& fix, HistoryBugs& result)
    {
        const UndoneFix undone = undo(fix);
        if (result.problem.isEmpty() && undone.outcome == UndoneFix::CannotRun && !undone.problem.isEmpty())
            result.problem = fix.commit.hash.left(8) + ": " + undone.problem.section('\n', 0, 4);
        if (undone.outcome != UndoneFix::TestsFail)
            return std::array{TriedFixes::Recorded, TriedFixes::NoTestFails, TriedFixes::NoFix,
                              TriedFixes::CannotRun}[undone.outcome];
        SolvedRecord record{.id = unusedId("fix-" + fix.commit.hash.left(8), m_known),
                            .title = elided(withoutControlCodes(fix.title), 200),
                            .date = fix.commit.date.toString(Qt::ISODate),
                            .commit = fix.commit.hash,
                            .facts = FailureFacts::of(*undone.bug),
                            .faults = faultsBehindFailures(undone),
                            .patch = undone.fix.patch(),
                            .isShared = m_shares,
                            .message = messageOf(fix.commit)};
        if (record.faults.isEmpty())
            return TriedFixes::NoFix;
        if (findSameBug(m_store, m_known, record, sourceOf(*undone.bug)) ||
            std::ranges::any_of(m_known, [&](const SolvedRecord& earlier) { return repeats(record, earlier); }))
            return TriedFixes::SameBug;
        Investigation investigation(undone.bug, {});
        investigation.run(Stage::Confirmation, m_task.silenced());
        storeSolved(m_store, record, investigation, m_task.silenced());
        ++m_found;
        result.recorded << record;
        return TriedFixes::Recorded;
    }

    UndoneFix undo(const PastFix& fix)
    {
        if (!m_undoer) {
            m_task.report(Tr::tr("Running the tests with nothing changed"));
            // Not every try gives a bug, and some need further runs.
            const int secondsPerRun =
                m_limits.seconds ? std::max(leastSecondsPerRun, m_limits.seconds / m_limits.bugs / 2) : 0;
            m_undoer.emplace(m_plan, filesToChange(), m_sources, secondsPerRun, m_versions, m_task);
        }
        m_task.report(
            Tr::tr("Found %1 of %2. Undoing %3 “%4”")
                .arg(grouped(m_found), grouped(m_limits.bugs), fix.commit.hash.left(8), elided(fix.title, 60)));
        const std::optional<UndoneFix> today = m_undoer->undoToday(fix);
        if (today && (today->outcome == UndoneFix::TestsFail || today->outcome == UndoneFix::NeedsNewNames))
            return *today;
        if (m_tooOld.isValid() && fix.commit.date < m_tooOld)
            return today.value_or(UndoneFix());
        const UndoneFix then = m_undoer->undoAtItsCommit(fix);
        m_unrunnableInRow = then.outcome == UndoneFix::CannotRun ? m_unrunnableInRow + 1 : 0;
        if (m_unrunnableInRow >= mostUnrunnableInRow)
            m_tooOld = fix.commit.date;
        return then;
    }

    QStringList filesToChange() const
    {
        QSet<QString> paths;
        for (const PastFix& fix : m_fixes) {
            for (const FileChange& change : fix.commit.changes) {
                if (m_sources.contains(change.path))
                    paths << change.path;
            }
        }
        return paths.values();
    }

    const RunPlan m_plan;
    const HistoryLimits m_limits;
    const bool m_shares;
    const Task m_task;
    const SourceIndex m_sources;
    ProjectVersions m_versions;
    const SolvedStore m_store;
    TriedFixes m_tried;
    QList<PastFix> m_fixes;
    /// As they are stored.
    QList<SolvedRecord> m_known;
    QList<QSet<QString>> m_linesTried;
    std::optional<FixUndoer> m_undoer;
    int m_found = 0;
    int m_unrunnableInRow = 0;
    QDate m_tooOld;
};

} // namespace

HistoryBugs recordBugsFromHistory(const RunPlan& plan, HistoryLimits limits, bool shares,
                                  const std::function<void(const SolvedRecord&)>& onRecorded, const Task& task)
{
    task.report(Tr::tr("Reading the history"));
    const QString head = Repository(plan.projectFolder).findCommit("HEAD", task);
    if (head.isEmpty())
        throw Error(
            ErrorCode::NothingToDo,
            Tr::tr("%1 is in no git repository with commits, so it has no past fixes.").arg(plan.projectFolder));
    HistoryBugs result;
    try {
        const Task limited = limits.seconds ? task.until(QDeadlineTimer(std::chrono::seconds(limits.seconds))) : task;
        HistoryMiner(plan, limits, shares, head, limited).run(result, onRecorded);
    } catch (const Cancelled&) {
        task.throwIfCancelled();
        result.ending = HistoryBugs::OutOfTime;
    }
    return result;
}

} // namespace faultline
