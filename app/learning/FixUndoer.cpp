#include "learning/FixUndoer.h"

#include "collect/RecordedNames.h"
#include "collect/Rerun.h"
#include "collect/Runner.h"
#include "experiments/CommitUndoing.h"
#include "experiments/SandboxEffects.h"
#include "reports/traces/Traces.h"
#include "source/CompiledCode.h"
#include "source/Indexer.h"
#include "source/TestCode.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int leastSecondsPerTest = 10;
constexpr qsizetype failuresRunAgain = 20;

/// The test itself asks for a name or an argument that is not there, as it does of a feature.
bool asksForNewName(const Bug& bug, const Symptom& symptom)
{
    static const QRegularExpression missing(
        "unexpected keyword argument|positional arguments? but|(?<!'NoneType' object )has no attribute|"
        "cannot import name|is not a (?:function|constructor)|NoSuch(?:Method|Field)Error");
    const Thrown& thrown = symptom.rootCause();
    return QString(thrown.type + ' ' + thrown.message).contains(missing) &&
           (symptom.frames.isEmpty() || bug.isTestCode(symptom.frames.first().method));
}

QString whyNoTestPasses(const Evidence& evidence)
{
    const std::vector<int> failing = evidence.failingTests();
    if (failing.empty())
        return Tr::tr("None of the tests was found.");
    const Failure failure = evidence.tests[failing.back()].failures.value(0);
    const Thrown cause = parseTrace(failure).last();
    if (!cause.type.isEmpty())
        return (cause.type + ": " + cause.message).left(1000).trimmed();
    return (failure.message.isEmpty() ? failure.text : failure.message).left(1000).trimmed();
}

QStringList testFilesOf(const PastFix& fix)
{
    QStringList paths;
    for (const FileChange& change : fix.testChanges)
        paths << change.path;
    return paths;
}

} // namespace

FixUndoer::FixUndoer(const RunPlan& plan, const QStringList& filesToChange, const SourceIndex& today, int secondsPerRun,
                     ProjectVersions& versions, const Task& task)
    : m_workspace(plan, filesToChange, task), m_today(today.tree()), m_versions(versions), m_task(task)
{
    const auto refusal = [&](const QString& cause) {
        return Error(ErrorCode::ToolFailed, Tr::tr("No test passes in the sandbox, even with nothing changed.") + '\n' +
                                                withSandboxAdvice(cause, plan.sandbox));
    };
    QElapsedTimer timer;
    timer.start();
    Evidence evidence;
    try {
        evidence = m_workspace.collect({.secondsPerTest = double(plan.secondsPerTest)}, false, task);
    } catch (const Error& error) {
        throw error.code() == ErrorCode::ToolFailed ? refusal(error.message()) : error;
    }
    for (const TestCase& test : evidence.cases()) {
        if (test.passes())
            m_passingToday << recordedName(test);
    }
    if (m_passingToday.isEmpty())
        throw refusal(whyNoTestPasses(evidence));
    m_runFailuresToday = evidence.runFailures;
    m_sample = TestSample(evidence, today, runnerWithId(plan.runner)->canPickTests(plan) ? secondsPerRun : 0);
    // Many a fix ends a hang, and no single test should need twice as long as all of them did.
    m_secondsPerTest = std::max(leastSecondsPerTest, int(timer.elapsed() / 500));
    if (plan.secondsPerTest > 0)
        m_secondsPerTest = std::min(m_secondsPerTest, plan.secondsPerTest);
}

std::optional<UndoneFix> FixUndoer::undoToday(const PastFix& fix)
{
    const std::optional<ChangeSet> undoing = cleanUndoingOf(fix.commit, m_versions);
    return undoing ? std::optional(undo(fix, {}, *undoing)) : std::nullopt;
}

UndoneFix FixUndoer::undoAtItsCommit(const PastFix& fix)
{
    ChangeSet undoing;
    for (const FileChange& change : fix.commit.changes) {
        if (m_versions.staysAsItIs(change.path))
            return {.problem = Tr::tr("%1 is no longer a file that git tracks.").arg(change.path)};
        undoing.files[change.path] = m_versions.contentOf(change.before, change.path);
    }
    const ChangeSet then = m_versions.changesTo(fix.commit.hash, false);
    // Today's settings name the libraries and plug-ins that are installed, and the sandbox can download no others.
    const ChangeSet adapted = withTodaysBuild(then);
    const UndoneFix undone = undo(fix, adapted, undoing);
    return undone.outcome == UndoneFix::CannotRun && adapted.files != then.files ? undo(fix, then, undoing) : undone;
}

ChangeSet FixUndoer::withTodaysBuild(ChangeSet changes) const
{
    const QStringList& buildFiles = runnerWithId(m_workspace.plan().runner)->buildFiles;
    for (const QString& path : changes.files.keys()) {
        const bool isSetting = !path.contains('/') && !isTestPath(path) && (!isIndexable(path) || isTestSettings(path));
        if (isSetting || (buildFiles.contains(fileNameOf(path)) && m_today->contains(path)))
            changes.files.remove(path);
    }
    return changes;
}

ChangeSet FixUndoer::withoutUnloadableTests(ChangeSet changes, const Evidence& evidence, const PastFix& fix) const
{
    const SourceIndex sources(std::make_shared<const ChangedTree>(changes, m_today));
    for (const TestCase& failure : evidence.tests) {
        const QString path = sources.contains(failure.name) ? failure.name : fileOfTest(failure, sources);
        if (isTestPath(path) && !isTestSettings(path) && !testFilesOf(fix).contains(path))
            changes.remove(path);
    }
    return changes;
}

QStringList FixUndoer::testsThat(bool passing, const QStringList& tests, const ChangeSet& changes)
{
    if (tests.isEmpty())
        return {};
    const TrialResult result =
        m_workspace.run({{changes, tests, double(m_secondsPerTest)}}, QDeadlineTimer::Forever, m_task).value(0);
    QStringList found = tests;
    found.removeIf(
        [&](const QString& test) { return !result.tests.contains(test) || result.tests[test].passed != passing; });
    return found;
}

QStringList FixUndoer::mendedAmong(QStringList failing, const PastFix& fix, const ChangeSet& fixed,
                                   const ChangeSet& buggy)
{
    if (!fixed.isEmpty()) {
        failing = testsThat(true, failing, fixed);
    } else {
        const auto isAmong = [](const QString& test, const auto& others) {
            return others.contains(test) ||
                   std::ranges::any_of(others, [&](const QString& other) { return standForEachOther(test, other); });
        };
        failing.removeIf([&](const QString& test) { return !isAmong(test, m_passingToday); });
        // That just the fix's own tests fail is no coincidence.
        const QStringList own = m_sample.testsIn(testFilesOf(fix));
        if (std::ranges::all_of(failing, [&](const QString& test) { return isAmong(test, own); }))
            return failing;
    }
    // One that fails by chance, or only after other tests, shows nothing about the fix.
    const QStringList repeated = testsThat(false, failing.mid(0, failuresRunAgain), buggy);
    return repeated.isEmpty() ? repeated : repeated + failing.mid(failuresRunAgain);
}

UndoneFix FixUndoer::undo(const PastFix& fix, const ChangeSet& fixed, const ChangeSet& undoing, bool maySample)
{
    Trial buggy{fixed, maySample ? m_sample.around(testFilesOf(fix)) : QStringList(), double(m_secondsPerTest)};
    buggy.changes.files.insert(undoing.files);
    Evidence evidence;
    QElapsedTimer timer;
    timer.start();
    try {
        evidence = m_workspace.collect(buggy, true, m_task);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::DownloadNotAllowed)
            throw;
        return {.problem = error.message()};
    }
    if (!fixed.isEmpty() && evidence.cases().empty()) {
        if (const ChangeSet rest = withoutUnloadableTests(fixed, evidence, fix); rest.files != fixed.files)
            return undo(fix, rest, undoing, maySample);
    }
    if (evidence.totals().passed() > 0)
        m_sample.noteRun(buggy.tests, double(timer.elapsed() + 1) / 1000);
    const QStringList failing = mendedAmong(failingNames(evidence), fix, fixed, buggy.changes);
    if (failing.isEmpty()) {
        if (evidence.totals().passed() == 0 || evidence.runFailures > m_runFailuresToday)
            return {.problem = whyNoTestPasses(evidence)};
        // A sample has today's names, and the fix's tests may have had others.
        return buggy.tests.isEmpty() || fixed.isEmpty() ? UndoneFix{UndoneFix::NoTestFails}
                                                        : undo(fix, fixed, undoing, false);
    }
    skipFailuresBeyond(failing, evidence);

    const auto sources =
        std::make_shared<const SourceIndex>(std::make_shared<const ChangedTree>(buggy.changes, m_today));
    mapCompiledCode(evidence, *sources);
    UndoneFix undone{UndoneFix::TestsFail,
                     std::make_shared<const Bug>(std::move(evidence), sources, m_task.silenced())};
    if (std::ranges::all_of(undone.bug->symptoms(),
                            [&](const Symptom& each) { return asksForNewName(*undone.bug, each); }))
        return {UndoneFix::NeedsNewNames};
    const ChangedTree withFix(fixed, m_today);
    for (const QString& path : undoing.files.keys())
        undone.fix.files[path] = {sources->textOf(path), withFix.read(path).text};
    return undone;
}

} // namespace faultline
