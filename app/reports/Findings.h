#pragma once

#include "evidence/Evidence.h"

#include <functional>

namespace faultline {

/// The lines that a coverage report credits to one name.
struct CoverageContext {
    QString name;
    LineSet lines;
    /// Present where the coverage report gives outcomes too.
    std::optional<TestCase> test;
    /// The name is the path of a report that names no test. It may be named after one.
    bool isFile = false;
};

inline constexpr int branchesPerLine = 64;
/// 0 for a branch that has no place.
inline int branchNumber(int line, int index)
{
    return line > 0 && line < 1 << 24 && index >= 0 && index < branchesPerLine ? line * branchesPerLine + index : 0;
}

/// For counts of tests that a report only claims. A limit keeps the totals from overflowing.
inline void addUpTo(int& sum, qint64 more)
{
    constexpr qint64 most = 500'000'000;
    sum = int(std::min(most, sum + std::max<qint64>(0, more)));
}

/// What the readers have found so far, before test names are joined.
class Findings {
public:
    std::vector<TestCase> tests;
    std::vector<TestCase> runFailures;
    /// Tests that a log counts in its totals without naming them.
    int unnamedPassed = 0;
    int unnamedSkipped = 0;
    LineTable lines;
    bool hasTestReport = false;
    bool hasCoverage = false;
    bool knowsCoverableLines = true;
    /// The tool has a mode in which a line goes only to the first test that ran it.
    bool mayCreditFirstRunOnly = false;
    QList<ReportRead> reports;
    /// What Faultline's own reports say of their run.
    bool isOwnRun = false;
    bool isRerun = false;
    QList<RanFile> ranFiles;
    /// Readers are to give branches in place of lines, each under the number that `branchNumber` makes.
    bool wantsBranches = false;

    /// Spells the paths of the report that comes next; if it is empty, they stay as they are.
    void startFile(std::function<QString(const QString& path)> place);
    /// The id in `lines` for a path of the report being read.
    int addFile(const QString& path);
    /// Adds to what `context` ran. The empty name stands for the report being read.
    void addHits(const QString& context, std::span<const LineId> ids);
    /// For a report that names no test. A line below 1 is ignored.
    void addLine(const QString& path, int number, bool ran);
    /// The same for the `index`-th branch of a line.
    void addBranch(const QString& path, int line, int index, bool taken);
    /// Call after each report.
    void endFile(const QString& path);
    /// Call after each report of results, with what `caseCount` was before it.
    void endTestReport(const QString& path, size_t casesBefore);
    size_t caseCount() const { return tests.size() + runFailures.size(); }
    bool hasFailureSince(size_t testsBefore) const;
    void addRunFailure(const QString& name, const Failure& failure);
    /// Adds a test that stands alone, even if another has its name.
    void addCoveredTest(CoverageContext context);
    std::vector<CoverageContext> takeContexts();

    void warn(const QString& text, const QString& item);
    const QList<Warning>& warnings() const { return m_warnings; }

private:
    void add(const QString& path, int number, bool ran);
    void compact(int context);

    std::vector<CoverageContext> m_contexts;
    std::vector<std::vector<LineId>> m_looseHits;
    QHash<QString, int> m_contextIds;
    int m_currentContext = -1;
    std::vector<LineId> m_fileHits;
    bool m_fileNamesTests = false;
    QList<Warning> m_warnings;
    std::function<QString(const QString&)> m_place;
    QHash<QString, int> m_fileIds;
};

} // namespace faultline
