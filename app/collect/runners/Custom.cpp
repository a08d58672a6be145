#include "collect/CommandLog.h"
#include "collect/OwnProcess.h"
#include "platform/Shell.h"
#include "reports/Import.h"
#include "reports/traces/Traces.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

const QMap<QString, QString> variableOfPlaceholder = {{"{test}", "FAULTLINE_TEST"}, {"{out}", "FAULTLINE_OUT"}};

class CustomSuite : public IsolatedSuite {
public:
    explicit CustomSuite(Run& run) : m_run(run), m_plan(run.plan()) {}

    QList<IsolatedTest> list()
    {
        const QString listing = m_run.newFolder() + "/tests";
        m_run.launchOrFail(Tr::tr("The tests cannot be listed."),
                           {.command = shellCommand(m_plan.listCommand), .outputFile = listing});
        QStringList names = readText(listing, 64 << 20).split('\n');
        for (QString& name : names)
            name = name.trimmed();
        names.removeAll({});
        names.removeDuplicates();
        QList<IsolatedTest> units;
        for (const QString& name : std::as_const(names))
            units << IsolatedTest{{{}, name}, 0, name};
        return units;
    }

    void runWhole()
    {
        m_run.announce(Tr::tr("Running the tests"));
        const ProcessResult ended = runUnaided(m_run, launchFor({}));
        Evidence evidence;
        if (const QStringList reports = freshReports(); !reports.isEmpty()) {
            evidence = importReports(reports, m_run.task());
            m_run.results().adoptReports(evidence);
        }
        if (!evidence.hasTestReport) {
            evidence = resultsInOutput(m_run, ended);
            if (evidence.hasTestReport)
                m_run.results().adoptReports(evidence);
        }
        if (!evidence.hasTestReport && m_run.results().isEmpty() && !ended.timedOut)
            m_run.fail(Tr::tr("The command left no report, and its output has no test results that Faultline can read. "
                              "Have it write a report to {out}, or say where it leaves one."),
                       shellCommand(m_plan.command), ended.output);
        // Such as a compiler's complaints, which lead to no code.
        const auto hasFrames = [](const TestCase& error) {
            return !parseTrace(error.failures.value(0)).first().frames.isEmpty();
        };
        if (!ended.succeeded() && !ended.timedOut && evidence.totals().total == 0 &&
            std::ranges::none_of(evidence.tests, hasFrames))
            m_run.fail(Tr::tr("No test could be run."), shellCommand(m_plan.command), ended.output);
        accountForStatus(m_run, ended);
    }

    Attempt measure(const IsolatedTest& unit, int) override { return runOne(unit, true); }
    Outcome runAlone(const IsolatedTest& unit) override { return runOne(unit, false).outcome; }

private:
    Attempt runOne(const IsolatedTest& unit, bool measures)
    {
        Launch launch = launchFor(unit.selector);
        launch.seconds = m_plan.secondsPerTest;
        const ProcessResult ended = m_run.launchQuietly(launch);
        if (shellCouldNotStart(ended))
            m_run.fail(Tr::tr("The command cannot be run."), shellCommand(m_plan.command), ended.output);
        Attempt attempt = attemptFrom(ended, launch.seconds);
        const QStringList reports = freshReports();
        if (reports.isEmpty())
            return attempt;
        try {
            Findings findings = readReports(reports, m_run.task().silenced());
            if (const auto failed = std::ranges::find_if(findings.tests, &TestCase::fails);
                failed != findings.tests.end())
                attempt = {Outcome::Failed, failed->failures.value(0), ended.timedOut};
            else if (ended.succeeded() && !findings.tests.empty() &&
                     std::ranges::none_of(findings.tests, &TestCase::passes))
                attempt.outcome = Outcome::Skipped;
            for (const LineSet& lines : measures ? m_run.results().adopt(findings) : QHash<QString, LineSet>())
                attempt.lines = lines.united(attempt.lines.value_or(LineSet()));
        } catch (const Error& error) {
            // A test that crashes may leave half a report.
            m_run.results().warn(Tr::tr("The reports of some tests cannot be read."),
                                 unit.test.name + ": " + error.message());
        }
        return attempt;
    }

    Launch launchFor(const QString& test)
    {
        QDir(m_out).removeRecursively();
        QDir().mkpath(m_out);
        m_before = stampsOfReport();
        return {.command = shellCommand(withVariables(m_plan.command, variableOfPlaceholder)),
                .environment = {{"FAULTLINE_TEST", test}, {"FAULTLINE_OUT", m_out}}};
    }

    QMap<QString, QByteArray> stampsOfReport() const
    {
        const QString path =
            m_run.writtenPath(QDir::cleanPath(QDir(m_run.files().folder).absoluteFilePath(m_plan.reportPath)));
        QMap<QString, QByteArray> stamps;
        if (m_plan.reportPath.isEmpty() || m_plan.reportPath.contains("{out}"))
            return stamps;
        if (QFileInfo(path).isFile())
            stamps[path] = stampOf({QFileInfo(path)});
        for (const ReportRead& report : QFileInfo(path).isDir() ? findReports(path, m_run.task()) : QList<ReportRead>())
            stamps[report.name] = stampOf({QFileInfo(report.name)});
        return stamps;
    }

    /// The user's own file is never removed, so one that an earlier test left must be told apart.
    QStringList freshReports() const
    {
        QStringList reports;
        if (!QDir(m_out).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            reports << m_out;
        const QMap<QString, QByteArray> now = stampsOfReport();
        for (const auto& [path, stamp] : now.asKeyValueRange()) {
            if (m_before.value(path) != stamp)
                reports << path;
        }
        return reports;
    }

    Run& m_run;
    const RunPlan& m_plan;
    const QString m_out = m_run.newFolder();
    QMap<QString, QByteArray> m_before;
};

bool takesTest(const RunPlan& plan)
{
    return plan.command.contains("{test}") || plan.command.contains("FAULTLINE_TEST");
}

void collectCustom(Run& run)
{
    const RunPlan& plan = run.plan();
    if (takesTest(plan) == plan.listCommand.trimmed().isEmpty())
        throw Error(
            ErrorCode::BadRequest,
            Tr::tr("A command with {test} in it goes together with one that lists the tests, a name to a line."));
    if (!takesTest(plan) && plan.shards > 1)
        throw Error(ErrorCode::BadRequest, Tr::tr("Only a command with {test} in it can run some of the tests."));
    CustomSuite suite(run);
    if (takesTest(plan))
        runInOwnProcesses(run, suite, chosenTests(plan, suite.list()));
    else
        suite.runWhole();
}

} // namespace

Runner customRunner()
{
    return {.id = "custom",
            .title = Tr::tr("Your own command"),
            .description = Tr::tr(
                "A shell runs the command. Faultline reads the reports that it writes to {out}, or else its output. "
                "With {test} in it, it runs once for each listed test, and its exit status is the outcome."),
            .sourcePattern = "^$",
            .collect = collectCustom,
            .needsProcessPerTest = true,
            .canPickTests = takesTest,
            .canRecordValues = false,
            .placeholders = variableOfPlaceholder.keys(),
            .takesAnyCommand = true};
}

} // namespace faultline
