#pragma once

#include "evidence/TestCase.h"

#include <optional>
#include <span>
#include <vector>

namespace faultline {

class Findings;

struct Totals {
    qint64 failed = 0;
    qint64 passed = 0;
    qint64 skipped = 0;
};

/// What a log says of one run of one tool.
struct ToolRun {
    std::vector<TestCase> tests;
    /// Failures outside any test, such as a file that would not load. The totals leave them out.
    std::vector<TestCase> errors;
    /// The tool's own count. Missing if the log ends before it.
    std::optional<Totals> totals;
    /// The only error is that a build failed, which says nothing new if tests in it failed.
    bool mayEchoFailure = false;
    /// The tool's name, for warnings.
    QString tool;
    /// The end of a log that has no totals, where a crash may have left a trace.
    QString lastLines;

    void add(const QString& className, const QString& name, Outcome outcome);
    void addFailed(const QString& className, const QString& name, const Failure& failure);
    void addError(const QString& name, const QString& text);

    /// The totals of the tests that are named.
    Totals count() const;
    bool hasFailure() const { return !errors.empty() || count().failed > 0; }
    bool isEmpty() const { return tests.empty() && errors.empty() && !totals; }

    /// For tools that first list the outcomes and then tell of each failure: gives each of `accounts` to the next
    /// failing test of its name, or else adds it as a test.
    void attach(const std::vector<TestCase>& accounts);
    /// For tools that tell of one test several times: joins failing tests of one name while the totals have fewer.
    void joinRepeats();
};

using ToolRuns = std::vector<ToolRun>;

/// For a report's format that was printed into a log: what its reader found. A warning means that it is incomplete.
ToolRuns runsIn(Findings&& findings);

/// The sum of the numbers that stand before these words, as in "2 failed, 1 error". `words` is a pattern.
qint64 countBefore(const QString& text, const QString& words);

/// Adds " (2)", " (3)" and so on to later tests of one name, as Faultline's collectors do.
void numberNamesakes(std::span<TestCase> tests);

} // namespace faultline
