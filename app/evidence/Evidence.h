#pragma once

#include "evidence/Spectrum.h"
#include "evidence/TestCase.h"

#include <span>

namespace faultline {

/// Something that did not fit. Repeats of one problem are folded into one, with the names concerned.
struct Warning {
    QString text;
    QStringList items;

    /// The text and the first few items.
    QString toString() const;
};

struct ReportRead {
    QString name;
    QString format;
};

/// A source file as one of Faultline's own runs found it. It holds none of the text.
struct RanFile {
    QString path;
    /// Git's name for the text. Empty if the file was edited during the run and its earlier text is not known.
    QByteArray blob;
    QByteArray lineHashes;
};

/// Where the lines that a run's stack traces name are in a file that has changed since.
struct MovedLines {
    QString path;
    /// Indexed by the number that a line had in the run; 0 for one that is left out.
    QList<int> lines;
    /// The text that ran is known, so `lines` has every line that survived.
    bool isComplete = false;
};

struct TestTotals {
    int total = 0;
    int failed = 0;
    int skipped = 0;
    int flaky = 0;

    int passed() const { return total - failed - skipped; }
};

/// All that the reports of one test run say.
struct Evidence {
    std::vector<TestCase> tests;
    /// Failures of the run that belong to no case, such as a class that would not load. They also stand at the
    /// end of `tests`, so that they are reviewed like any failure, but the totals leave them out.
    int runFailures = 0;
    /// Tests that a log counts in its totals without naming them.
    int unnamedPassed = 0;
    int unnamedSkipped = 0;
    Spectrum spectrum;
    bool hasTestReport = false;
    bool hasCoverage = false;
    /// False if a report lists only the lines that ran.
    bool knowsCoverableLines = true;
    /// Distinct test names in the coverage.
    int contexts = 0;
    QList<ReportRead> reports;
    QList<Warning> warnings;
    /// Only the import needs them, so they are not stored.
    QList<RanFile> ranFiles;
    /// The spectrum has the present numbers already; the failures' text keeps the old ones.
    QList<MovedLines> moved;

    /// `tests` without the run's failures.
    std::span<const TestCase> cases() const { return std::span(tests).first(tests.size() - runFailures); }
    TestTotals totals() const;
    int coveredLines() const;
    std::vector<int> failingTests() const;
    bool hasPerTestCoverage() const;
    /// Whether a failing test has coverage of its own.
    bool hasSpectrum() const;
    /// "3 failed · 2,291 passed · per-test coverage".
    QString summary() const;
    /// "17 of 18 lines ran · 1 file · 8 test names".
    QString coverageSummary() const;
};

} // namespace faultline
