#pragma once

#include "bug/Counts.h"
#include "bug/Symptom.h"
#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

#include <QSet>

namespace faultline {

/// A test run joined to its project: all that the stages may look at. It never changes, so threads can share it.
class Bug {
public:
    /// The evidence's paths must be the project's already.
    Bug(Evidence evidence, std::shared_ptr<const SourceIndex> sources, const Task& task);

    /// The same run as if these failing tests had been skipped.
    std::shared_ptr<const Bug> without(const QSet<int>& failing) const;

    const Evidence& evidence() const { return m_evidence; }
    const LineTable& lines() const { return m_evidence.spectrum.lines; }
    const SourceIndex& sources() const { return *m_sources; }
    const std::shared_ptr<const SourceIndex>& sharedSources() const { return m_sources; }
    /// One for each failing test, ordered by name so that the order of the reports changes nothing.
    const std::vector<Symptom>& symptoms() const { return m_symptoms; }
    /// Null for a test that does not fail.
    const Symptom* symptomOf(int test) const;

    Counts counts(LineId line) const { return {m_runs[line].failing, m_runs[line].passing, m_failing, m_passing}; }
    /// No runs for a line that no report mentions.
    Counts counts(const QString& file, int line) const;
    /// The failing and passing tests that ran the line, failing ones first.
    std::vector<int> testsRunning(LineId line) const;
    /// The covered files that a failing test ran.
    const QStringList& reachedFiles() const { return m_reachedFiles; }

    /// What the index marks as test code, and the failing tests themselves, wherever they are.
    bool isTestCode(MethodRef method) const;

private:
    struct Runs {
        int failing = 0;
        int passing = 0;
    };

    void countRuns(const Task& task);
    void findReachedFiles();
    void examineFailures(const Task& task);

    Evidence m_evidence;
    std::shared_ptr<const SourceIndex> m_sources;
    std::vector<Runs> m_runs;
    int m_failing = 0;
    int m_passing = 0;
    QStringList m_reachedFiles;
    std::vector<Symptom> m_symptoms;
    /// The test code that only the reports show.
    QSet<MethodRef> m_testMethods;
    QSet<QString> m_testFiles;
};

} // namespace faultline
