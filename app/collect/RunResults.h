#pragma once

#include "reports/Findings.h"
#include "source/SourceIndex.h"

#include <QSet>

namespace faultline {

/// The results and coverage gathered so far, under the project's own paths.
class RunResults {
public:
    explicit RunResults(const SourceIndex& sources) : m_sources(sources) {}

    /// A failure is kept even if a test of that name then passes, unless the runner calls it flaky.
    void record(TestCase test);
    /// The runner's last word, whatever was recorded before.
    void overrule(TestCase test);
    /// Null if it has not been recorded.
    const TestCase* find(const QString& fullName) const;
    /// For a project that retries failing tests: those that passed in the end are flaky.
    void acceptRetries();
    const std::vector<TestCase>& tests() const { return m_tests; }
    int failures() const { return m_failures; }
    bool isEmpty() const { return m_tests.empty() && m_runFailures.empty() && m_unnamedPassed + m_unnamedSkipped == 0; }

    /// Takes in a report's lines, and gives what each of its contexts ran in our numbering. The empty name has what
    /// ran outside them. Other people's files are left out, and so are lines with no code.
    QHash<QString, LineSet> adopt(Findings& findings);
    /// Only the lines: our id for each of the table's, unless it is left out.
    std::vector<std::optional<LineId>> adoptLines(const LineTable& table);
    /// Whether that would keep this line.
    bool hasCode(const QString& reportedPath, int number);
    /// Also marks the test as measured, though `lines` be empty.
    void credit(const QString& fullName, const LineSet& lines);
    /// Takes in reports that are complete in themselves.
    void adoptReports(const Evidence& evidence);
    LineTable& lines() { return m_lines; }
    void changeRows(const std::function<LineSet(const LineSet&)>& change);

    void addRunFailure(const QString& name, const QString& text);
    const std::vector<TestCase>& runFailures() const { return m_runFailures; }
    void replaceRunFailures(const RunResults& other) { m_runFailures = other.m_runFailures; }
    void warn(const QString& text, const QString& item) { m_notes.warn(text, item); }

    /// Tests in order of names, with failing tests' stack frames added to their coverage.
    Evidence evidence() const;
    bool isMeasured(const QString& fullName) const { return m_rows.contains(fullName); }

private:
    struct File {
        QString path;
        /// By line number.
        std::vector<bool> hasCode;
    };

    const File& fileFor(const QString& reportedPath);

    const SourceIndex& m_sources;
    std::vector<TestCase> m_tests;
    QSet<QString> m_passedLater;
    QHash<QString, size_t> m_numbers;
    int m_failures = 0;
    int m_unnamedPassed = 0;
    int m_unnamedSkipped = 0;
    std::vector<TestCase> m_runFailures;
    LineTable m_lines;
    QHash<QString, LineSet> m_rows;
    QHash<QString, File> m_files;
    Findings m_notes;
};

} // namespace faultline
