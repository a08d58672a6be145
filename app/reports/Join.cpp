#include "reports/Join.h"

#include "reports/ReportNames.h"
#include "reports/TestNames.h"
#include "reports/coverage/FirstRunsOnly.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QSet>

namespace faultline {
namespace {

/// What tells these cases of one name apart, as far as all of them say it.
QStringList originsOf(const std::vector<TestCase>& tests, const std::vector<int>& cases)
{
    const auto reportOf = [&](int test) { return tests[test].suite.section('\n', 0, 0); };
    const bool haveFiles = std::ranges::all_of(cases, [&](int test) { return tests[test].definition.isValid(); });
    // Two tools that report one run name its suites differently.
    const bool haveSuites =
        std::ranges::all_of(cases, [&](int test) { return reportOf(test) == reportOf(cases.front()); });
    QStringList origins;
    for (const int test : cases) {
        QStringList parts = {tests[test].package, haveFiles ? tests[test].definition.file : QString()};
        if (haveSuites)
            parts << tests[test].suite.split('\n').mid(1);
        parts.removeAll(QString());
        origins << parts.join(", ");
    }
    return origins;
}

class Joiner {
public:
    explicit Joiner(Findings& findings)
        : m_findings(findings), m_tests(findings.tests), m_names(m_tests), m_rows(m_tests.size()),
          m_joined(m_tests.size())
    {
    }

    /// A row that has its own outcome is a test even if no report has it. Rows and cases of one name pair up in order.
    void addCoveredTest(CoverageContext& context)
    {
        std::vector<int> cases = m_names.findExactly(context.name);
        if (cases.empty())
            cases = m_names.find(context.name).cases;
        const auto free = std::ranges::find_if(cases, [&](int test) { return !m_joined[test]; });
        if (free == cases.end()) {
            m_tests.push_back(*context.test);
            m_rows.push_back(std::move(context.lines));
            m_joined.push_back(true);
            return;
        }
        const TestCase& reported = m_tests[*free];
        if (reported.outcome != Outcome::Skipped && reported.fails() != context.test->fails())
            m_findings.warn(Tr::tr("The reports disagree on whether some tests passed; the test report is believed."),
                            context.name);
        m_rows[*free] = std::move(context.lines);
        m_joined[*free] = true;
    }

    void addContext(CoverageContext& context, bool isOnlyOne)
    {
        const TestNames::Match match = m_names.find(context.name);
        credit(match.cases, context.lines);
        context.lines = {};
        // A lone name is a label for the whole run, and with no tests at all there is nothing to miss.
        if (match.isAmbiguous)
            m_findings.warn(Tr::tr("Some names in the coverage fit several tests, so they were left out."),
                            context.name);
        else if (match.cases.empty() && !isOnlyOne && !m_tests.empty())
            m_findings.warn(Tr::tr("Some coverage belongs to no test in the test report."), context.name);
    }

    /// Gives whether the report is named after a test, by its own name or its folder's.
    bool addFile(CoverageContext& context)
    {
        for (const QString& name : testNamesIn(context.name)) {
            const std::vector<int> cases = m_names.find(name).cases;
            credit(cases, context.lines);
            if (!cases.empty()) {
                m_namesOfFiles.insert(m_tests[cases.front()].fullName());
                return true;
            }
        }
        return false;
    }

    void addFiles(std::vector<CoverageContext>& contexts)
    {
        QStringList unnamed;
        for (CoverageContext& context : contexts) {
            if (context.isFile && !addFile(context))
                unnamed << context.name;
        }
        for (const QString& path : m_namesOfFiles.isEmpty() ? QStringList() : unnamed)
            m_findings.warn(Tr::tr("Some coverage belongs to no test in the test report."), path);
    }

    int testsNamedByFiles() const { return int(m_namesOfFiles.size()); }

    /// Go reports each subtest, but a profile is usually of the test around them.
    void coverFailingSubtests()
    {
        for (size_t test = 0; test < m_tests.size(); ++test) {
            const TestCase& subtest = m_tests[test];
            if (m_joined[test] || !subtest.name.contains('/'))
                continue;
            for (const int parent : m_names.findExactly(subtest.className + '.' + subtest.functionName())) {
                m_joined[test] = m_joined[parent];
                if (subtest.fails())
                    m_rows[test] = m_rows[parent];
            }
        }
    }

    /// Cases that share a name are different tests where their packages, files or suites differ.
    void settleNamesakes()
    {
        QHash<QString, std::vector<int>> byName;
        for (int test = 0; test < int(m_tests.size()); ++test)
            byName[m_tests[test].fullName()].push_back(test);
        for (int first = 0; first < int(m_tests.size()); ++first) {
            const std::vector<int> cases = byName.take(m_tests[first].fullName());
            if (cases.size() < 2)
                continue;
            const QStringList origins = originsOf(m_tests, cases);
            markRepeats(cases, origins);
            dropOtherPackages(cases);
            if (std::ranges::count_if(cases, [&](int test) { return m_tests[test].fails(); }) < 2)
                continue;
            for (qsizetype index = 0; const int test : cases)
                m_tests[test].origin = origins[index++];
        }
    }

    /// A retry or a teardown error is a second case, but the same test. Separate rows of coverage are separate tests.
    void markRepeats(const std::vector<int>& cases, const QStringList& origins)
    {
        const auto weight = [&](int test) {
            if (m_tests[test].outcome == Outcome::Failed)
                return 2;
            return m_tests[test].outcome == Outcome::Skipped ? 0 : 1;
        };
        QHash<QString, int> standIns;
        bool mayHideFailure = false;
        for (qsizetype index = 0; const int test : cases) {
            const QString& origin = origins[index++];
            const auto standIn = standIns.find(origin);
            if (standIn == standIns.end()) {
                standIns.insert(origin, test);
            } else if (!m_ownRow.contains(test)) {
                int repeat = test;
                if (weight(test) > weight(*standIn))
                    std::swap(repeat, *standIn);
                m_tests[repeat].isRepeat = true;
                m_tests[*standIn].failures << m_tests[repeat].failures;
                m_rows[*standIn] = m_rows[*standIn].united(std::exchange(m_rows[repeat], {}));
                m_joined[*standIn] = m_joined[*standIn] || m_joined[repeat];
                // pytest says so when a second case is the same test's teardown.
                if (m_tests[*standIn].fails() &&
                    !m_tests[test].failures.value(0).message.startsWith("failed on teardown"))
                    mayHideFailure = true;
            }
        }
        if (mayHideFailure)
            m_findings.warn(
                Tr::tr("Some failing tests are repeated in the reports, which do not tell retries from tests "
                       "that share a name. Each is ranked by its first failure."),
                m_tests[cases.front()].fullName());
    }

    /// Coverage comes by name, so each of these cases was also given what its namesakes in other packages ran.
    void dropOtherPackages(const std::vector<int>& cases)
    {
        QSet<QString> packages;
        for (const int test : cases)
            packages << m_tests[test].package;
        if (packages.size() < 2)
            return;
        const LineTable& lines = m_findings.lines;
        for (const int test : cases) {
            std::vector<LineId> ids = m_rows[test].ids();
            std::erase_if(ids, [&](LineId id) {
                QString folder = lines.files()[lines[id].file];
                while (!folder.isEmpty() && !packages.contains(folder))
                    folder = folderOf(folder);
                return packages.contains(folder) && folder != m_tests[test].package;
            });
            m_rows[test] = LineSet::fromIds(std::move(ids));
        }
    }

    void warnOfUncoveredTests()
    {
        if (std::ranges::find(m_joined, true) == m_joined.end())
            return;
        for (size_t test = 0; test < m_tests.size(); ++test) {
            if (m_tests[test].fails() && m_rows[test].isEmpty())
                m_findings.warn(Tr::tr("Some failing tests have no coverage."), m_tests[test].fullName());
            else if (m_tests[test].passes() && !m_joined[test])
                m_findings.warn(Tr::tr("Some passing tests have no coverage; they may have run no measured code."),
                                m_tests[test].fullName());
        }
    }

    std::vector<LineSet> join(std::vector<CoverageContext>& contexts)
    {
        for (CoverageContext& context : contexts) {
            if (context.test)
                addCoveredTest(context);
        }
        for (int test = 0; test < int(m_joined.size()); ++test) {
            if (m_joined[test])
                m_ownRow.insert(test);
        }
        const bool isOnlyOne = std::ranges::count(contexts, false, &CoverageContext::isFile) == 1;
        for (CoverageContext& context : contexts) {
            if (!context.test && !context.isFile)
                addContext(context, isOnlyOne);
        }
        addFiles(contexts);
        coverFailingSubtests();
        settleNamesakes();
        warnOfUncoveredTests();
        return std::move(m_rows);
    }

private:
    void credit(const std::vector<int>& cases, const LineSet& lines)
    {
        for (const int test : cases) {
            m_rows[test] = m_rows[test].united(lines);
            m_joined[test] = true;
        }
    }

    Findings& m_findings;
    std::vector<TestCase>& m_tests;
    TestNames m_names;
    std::vector<LineSet> m_rows;
    std::vector<bool> m_joined;
    QSet<int> m_ownRow;
    QSet<QString> m_namesOfFiles;
};

} // namespace

Evidence joinFindings(Findings findings)
{
    std::vector<CoverageContext> contexts = findings.takeContexts();
    Evidence evidence;
    QSet<QString> names;
    for (const CoverageContext& context : contexts) {
        if (!context.isFile)
            names.insert(context.name);
    }
    if (findings.mayCreditFirstRunOnly)
        checkForFirstRunsOnly(findings, contexts);
    Joiner joiner(findings);
    evidence.spectrum.rows = joiner.join(contexts);
    evidence.contexts = int(names.size()) + joiner.testsNamedByFiles();
    evidence.reports = findings.reports;
    for (const TestCase& failure : findings.runFailures) {
        findings.warn(Tr::tr("The run failed outside any test case."), failure.name);
        findings.tests.push_back(failure);
        evidence.spectrum.rows.emplace_back();
    }
    evidence.runFailures = int(findings.runFailures.size());
    evidence.unnamedPassed = findings.unnamedPassed;
    evidence.unnamedSkipped = findings.unnamedSkipped;
    evidence.tests = std::move(findings.tests);
    evidence.spectrum.lines = std::move(findings.lines);
    evidence.hasTestReport = findings.hasTestReport;
    evidence.hasCoverage = findings.hasCoverage;
    evidence.knowsCoverableLines = findings.knowsCoverableLines;
    evidence.ranFiles = findings.ranFiles;
    evidence.warnings = findings.warnings();
    return evidence;
}

} // namespace faultline
