#include "reports/Reader.h"
#include "reports/logs/LooseTraces.h"
#include "reports/logs/Streams.h"
#include "reports/logs/Tools.h"
#include "reports/traces/Traces.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// Holds what was read against the tool's own totals, which are believed.
void checkTotals(ToolRun& run, const QString& log, Findings& findings)
{
    if (!run.totals) {
        if (run.hasFailure())
            findings.warn(Tr::tr("Some logs end before the tool's totals, so more tests may have failed."), log);
        else
            run.addError(Tr::tr("%1 did not finish").arg(run.tool), run.lastLines);
        return;
    }
    const Totals named = run.count();
    if (named.failed != run.totals->failed)
        findings.warn(Tr::tr("Some logs disagree with their own totals, and may be incomplete."),
                      Tr::tr("%1: %2 counts %3 failed, and the log names %4")
                          .arg(log, run.tool, grouped(run.totals->failed), grouped(named.failed)));
    if (run.totals->failed <= 0)
        std::erase_if(run.tests, [](const TestCase& test) { return test.fails(); });
    else if (!run.hasFailure())
        run.addError(run.tool, Tr::tr("%1 failed, and the log does not say which.").arg(grouped(run.totals->failed)));
    addUpTo(findings.unnamedPassed, run.totals->passed - named.passed);
    addUpTo(findings.unnamedSkipped, run.totals->skipped - named.skipped);
}

bool isRed(const ToolRun& run)
{
    return !run.mayEchoFailure && (!run.errors.empty() || run.totals.value_or(run.count()).failed > 0);
}

bool tellsOfTests(const ToolRun& run)
{
    const auto hasFrames = [](const TestCase& error) {
        return !parseTrace(error.failures[0]).first().frames.isEmpty();
    };
    const Totals totals = run.totals.value_or(Totals());
    return !run.tests.empty() || totals.failed + totals.passed + totals.skipped > 0 ||
           std::ranges::any_of(run.errors, hasFrames);
}

/// Reads a test tool's console output or, failing that, the stack traces in any text. docs/logs.md has the steps.
class ConsoleLogReader : public Reader {
public:
    explicit ConsoleLogReader(Task task) : m_task(std::move(task)) {}

    QString format() const override { return Tr::tr("stack trace or log"); }

    // The first trace may lie anywhere in a log, so this reader takes any text.
    // A test may print a few NULs.
    bool recognises(const QString& head) const override { return head.count(QChar::Null) <= 1 + head.size() / 100; }

    void read(Input& input, Findings&) override
    {
        const QList<QStringList> streams = streamsOf(cleanLines(input.readAll(), m_task), m_task);
        ToolRuns runs;
        for (const QStringList& stream : streams)
            std::ranges::move(readToolRuns(stream, m_task), std::back_inserter(runs));
        if (std::ranges::any_of(runs, isRed)) {
            for (ToolRun& run : runs) {
                if (run.mayEchoFailure)
                    run.errors.clear();
            }
        }
        // A build tool that ran a program, and no test, has less to say than the program's trace.
        if (std::ranges::any_of(runs, tellsOfTests) || !readTraces(streams)) {
            if (runs.empty())
                throw Error(ErrorCode::BadInput, unknownFormatCause());
            for (ToolRun& run : runs)
                add(run, input.name());
        }
        m_names << input.name();
    }

    void finish(Findings& findings) override
    {
        if (m_names.isEmpty())
            return;
        if (findings.hasTestReport) {
            for (const QString& name : m_names)
                findings.warn(Tr::tr("Logs are not used when there is a test report."), name);
            return;
        }
        // Where several runs have a test of one name, a failing one keeps the name by which it can be rerun.
        std::stable_partition(m_found.tests.begin(), m_found.tests.end(), std::mem_fn(&TestCase::fails));
        numberNamesakes(m_found.tests);
        numberNamesakes(m_found.runFailures);
        findings.tests = std::move(m_found.tests);
        findings.runFailures = std::move(m_found.runFailures);
        findings.unnamedPassed = m_found.unnamedPassed;
        findings.unnamedSkipped = m_found.unnamedSkipped;
        findings.hasTestReport = m_found.hasTestReport;
        for (const Warning& warning : m_found.warnings()) {
            for (const QString& item : warning.items)
                findings.warn(warning.text, item);
        }
    }

private:
    void add(ToolRun& run, const QString& log)
    {
        m_found.hasTestReport = true;
        checkTotals(run, log, m_found);
        for (TestCase& test : run.tests)
            test.name = test.name.simplified();
        numberNamesakes(run.tests);
        for (TestCase& test : run.tests) {
            if (test.fails() && test.failures.isEmpty())
                test.failures.emplace_back();
            m_found.tests.push_back(std::move(test));
        }
        std::ranges::move(run.errors, std::back_inserter(m_found.runFailures));
    }

    bool readTraces(const QList<QStringList>& streams)
    {
        const size_t before = m_found.tests.size();
        for (const QStringList& stream : streams) {
            for (const Failure& failure : looseTracesIn(stream, m_task))
                m_found.tests.push_back({{}, Tr::tr("Stack trace"), Outcome::Failed, {failure}});
        }
        return m_found.tests.size() > before;
    }

    const Task m_task;
    /// Kept apart until it is known whether there is a test report too.
    Findings m_found;
    QStringList m_names;
};

} // namespace

std::unique_ptr<Reader> makeConsoleLogReader(const Task& task)
{
    return std::make_unique<ConsoleLogReader>(task);
}

} // namespace faultline
