#include "experiments/Values.h"

#include "bug/TestLines.h"
#include "collect/RecordedNames.h"
#include "experiments/SandboxEffects.h"
#include "experiments/ValueTrace.h"
#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// A test mostly fails just after its last calls.
constexpr int firstCallsKept = 2;
constexpr int lastCallsKept = 8;

/// The place of the first method that the test runs; past the last if it runs none.
qsizetype firstReachedBy(const Bug& bug, int test, const QList<MethodRef>& methods)
{
    const auto isReached = [&](MethodRef method) {
        return std::ranges::any_of(method.file->statementLines(method.index), [&](int line) {
            const std::optional<LineId> id = bug.lines().find(method.file->path, line);
            return id && bug.evidence().spectrum.rows[test].contains(*id);
        });
    };
    return bug.evidence().hasSpectrum() ? std::ranges::find_if(methods, isReached) - methods.begin() : methods.size();
}

/// One that hangs comes last, as it would use up the time.
int failingToWatch(const Bug& bug, const QList<MethodRef>& methods)
{
    std::vector<int> tests = bug.evidence().failingTests();
    std::erase_if(tests, [&](int test) { return size_t(test) >= bug.evidence().cases().size(); });
    if (tests.empty())
        throw Error(ErrorCode::NothingToDo, Tr::tr("The run failed outside its tests, so there is no test to follow."));
    return std::ranges::min(tests, {}, [&](int test) {
        return std::pair(TestResult::of(bug.evidence().tests[test]).hung, firstReachedBy(bug, test, methods));
    });
}

/// -1 if no passing test runs any of the methods.
int passingToWatch(const Bug& bug, int failing, const QList<MethodRef>& methods)
{
    const Evidence& evidence = bug.evidence();
    std::tuple<qsizetype, double, QString, int> best = {methods.size(), -2, {}, -1};
    for (int test = 0; evidence.hasSpectrum() && test < int(evidence.cases().size()); ++test) {
        if (evidence.tests[test].outcome == Outcome::Passed)
            best = std::min(best, {firstReachedBy(bug, test, methods),
                                   -likenessOf(evidence.spectrum.rows[failing], evidence.spectrum.rows[test]),
                                   evidence.tests[test].fullName(), test});
    }
    return std::get<int>(best);
}

/// Being at the same lines counts, and having the same values there counts as much again.
double likenessOfCalls(const RecordedCall& one, const RecordedCall& other)
{
    double shared = 0;
    for (const RecordedValue& value : one.values) {
        for (const RecordedValue& rival : other.values) {
            if (value.line == rival.line && value.kind == rival.kind && value.name == rival.name)
                shared += value.texts == rival.texts ? 2 : 1;
        }
    }
    return shared / double(1 + one.values.size() + other.values.size());
}

void setBeside(RecordedCall& call, const QList<RecordedCall>& passing)
{
    double best = 0;
    for (const RecordedCall& other : passing) {
        if (const double likeness = other.heading == call.heading ? likenessOfCalls(call, other) : -1;
            likeness >= best) {
            best = likeness;
            call.besideNumber = other.number;
            call.beside = other.values;
        }
    }
}

} // namespace

RecordedValues recordValues(const Bug& bug, const QList<MethodRef>& methods, Workspace& workspace,
                            QDeadlineTimer deadline, const Task& task)
{
    const auto watch = [&](int test) {
        const TestCase& reported = bug.evidence().tests[test];
        task.report(Tr::tr("Recording the values in %1").arg(reported.name));
        const int seconds = TestResult::of(reported).hung ? 5 : RunPlan().secondsPerTest;
        return workspace.watch(methods, {.tests = {recordedName(reported)}, .secondsPerTest = double(seconds)},
                               deadline, task);
    };
    const int failing = failingToWatch(bug, methods);
    RecordedValues recorded{recordedName(bug.evidence().tests[failing])};
    const WatchedRun failed = watch(failing);
    if (failed.result.tests.isEmpty())
        throw Error(ErrorCode::ToolFailed, withSandboxAdvice(failed.result.problem, workspace.plan().sandbox));
    if (failed.result.tests[recorded.failingTest].passed)
        throw Error(ErrorCode::ToolFailed,
                    Tr::tr("%1 passes when it is run by itself and watched.").arg(recorded.failingTest));

    const int passing = failed.events.isEmpty() ? -1 : passingToWatch(bug, failing, methods);
    WatchedRun passed = passing < 0 ? WatchedRun() : watch(passing);
    if (const QString name = passed.result.tests.keys().value(0); passed.result.tests.value(name).passed)
        recorded.passingTest = name;
    else
        passed = {};

    SecretMask mask;
    learnSecrets(failed.events, methods, mask);
    learnSecrets(passed.events, methods, mask);
    const QList<RecordedCall> ofPassing = callsIn(passed.events, methods, mask);
    for (RecordedCall& call : callsIn(failed.events, methods, mask)) {
        if (call.number > firstCallsKept && call.number <= call.count - lastCallsKept)
            continue;
        setBeside(call, ofPassing);
        recorded.calls << call;
    }
    if (recorded.calls.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("%1 was not seen to call any of the leading suspects.").arg(recorded.failingTest));
    return recorded;
}

} // namespace faultline
