#include "experiments/Baseline.h"

#include "collect/RecordedNames.h"
#include "experiments/SandboxEffects.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

Baseline::Baseline(const Bug& bug, Workspace& workspace, QDeadlineTimer deadline, const Task& task)
    : m_workspace(workspace), m_deadline(deadline), m_task(task)
{
    for (const Symptom& symptom : bug.symptoms()) {
        const TestCase& test = bug.evidence().tests[symptom.test];
        m_failing << recordedName(test);
        m_reportedFailures[m_failing.last()] = &test;
    }
}

std::optional<TrialResult> Baseline::runUnchanged(const QStringList& tests) const
{
    // A failure that is a hang must not use up the budget.
    const double limit = std::clamp<double>(double(m_deadline.remainingTime()) / 5000, 2, 60);
    const QList<TrialResult> results =
        m_workspace.run({{.tests = tests, .secondsPerTest = limit, .mayShareProcess = true}}, m_deadline, m_task);
    if (results.isEmpty())
        return std::nullopt;
    if (needsCopy(results.first()) && m_workspace.switchToCopy(m_task))
        return runUnchanged(tests);
    // The tool may give its tests something that a batch does not.
    const auto objects = [&](const QString& test) { return !objectionTo(test, results.first()).isEmpty(); };
    if (m_trusted.isEmpty() && std::ranges::all_of(tests, objects) && m_workspace.stopUsingBatches())
        return runUnchanged(tests);
    return results.first();
}

QString Baseline::objectionTo(const QString& test, const TrialResult& result) const
{
    if (!result.tests.contains(test))
        return Tr::tr("%1 was not run.").arg(test) + (result.problem.isEmpty() ? "" : ' ' + result.problem);
    const TestResult now = result.tests[test];
    const TestCase* reported = m_reportedFailures.value(test);
    if (now.passed)
        return reported ? Tr::tr("%1 passes when it is run by itself.").arg(test) : QString();
    if (now.hung && !(reported && TestResult::of(*reported).hung))
        return Tr::tr("%1 takes too long for the time budget.").arg(test);
    if (reported && failsAlike(now, *reported))
        return {};
    const QString said = elided(now.type + (now.type.isEmpty() ? "" : ": ") + now.message, 300);
    return Tr::tr("%1 fails with “%2”.").arg(test, said);
}

void Baseline::learn(QStringList tests)
{
    tests.removeDuplicates();
    tests.removeIf([&](const QString& test) { return m_trusted.contains(test) || m_distrusted.contains(test); });
    const std::optional<TrialResult> result = tests.isEmpty() ? std::nullopt : runUnchanged(tests);
    if (!result)
        return;
    if (m_trusted.isEmpty() && !result->problem.isEmpty())
        throw Error(ErrorCode::ToolFailed, withSandboxAdvice(result->problem, m_workspace.plan().sandbox));
    QStringList doubtful;
    for (const QString& test : std::as_const(tests)) {
        if (const QString objection = objectionTo(test, *result); !objection.isEmpty()) {
            m_distrusted[test] = objection;
            continue;
        }
        m_trusted[test] = result->tests[test];
        if (const TestCase* reported = m_reportedFailures.value(test);
            reported && !m_trusted[test].hung && TestResult::of(*reported).symptom != m_trusted[test].symptom)
            doubtful << test;
    }
    const std::optional<TrialResult> again = doubtful.isEmpty() ? std::nullopt : runUnchanged(doubtful);
    for (const QString& test : std::as_const(doubtful)) {
        if (again && !objectionTo(test, *again).isEmpty()) {
            m_distrusted[test] = Tr::tr("%1 behaves differently from run to run.").arg(test);
            m_trusted.remove(test);
        } else if (!again || again->tests[test].symptom != m_trusted[test].symptom) {
            m_unsteady << test;
        }
    }
    if (std::ranges::none_of(m_failing, [&](const QString& test) { return isTrusted(test); }))
        throw Error(
            ErrorCode::ToolFailed,
            withSandboxAdvice(Tr::tr("With nothing changed, the failing tests do not behave as the reports say: %1")
                                  .arg(m_distrusted.value(tests.first())),
                              m_workspace.plan().sandbox));
}

Trial Baseline::trialOf(QStringList tests) const
{
    tests.removeIf([&](const QString& test) { return !isTrusted(test); });
    Trial trial{.tests = tests, .mayShareProcess = true};
    for (const QString& test : std::as_const(tests))
        trial.secondsPerTest = std::max(trial.secondsPerTest, hung(test) ? 2 : m_trusted[test].secondsAllowed);
    return trial;
}

bool Baseline::differs(const QString& test, const TestResult& result) const
{
    const TestResult before = m_trusted.value(test);
    if (result.passed != before.passed || result.hung != before.hung)
        return true;
    return !result.hung &&
           (result.type != before.type || (!m_unsteady.contains(test) && result.symptom != before.symptom));
}

QString Baseline::warning() const
{
    if (m_distrusted.isEmpty())
        return {};
    return withSandboxAdvice(
        Tr::tr("%n test(s) did not behave as the reports say with nothing changed, and had no say: %1", nullptr,
               int(m_distrusted.size()))
            .arg(m_distrusted.first()),
        m_workspace.plan().sandbox);
}

} // namespace faultline
