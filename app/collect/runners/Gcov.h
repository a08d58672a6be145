#pragma once

#include "collect/Run.h"

namespace faultline {

/// Empty if the program that reads this build's counters is installed.
QString whyNoGcov(const QString& buildFolder);

/// Reads what one run of an instrumented program left.
class Gcov {
public:
    /// The build must have been configured with our coverage.cmake.
    Gcov(Run& run, const QString& buildFolder);

    /// Clears what the last run left, and gives the variables that send the next one's here.
    QMap<QString, QString> startAfresh() const;
    /// Missing if the program wrote no counters.
    std::optional<LineSet> lines();
    /// Where it crashed or was stopped, as numbered frames; empty if it did neither.
    QString stack() const;
    /// For `describeCrash`, if there is a stack. The process that was started may be only CTest.
    int crashCause() const;

private:
    Findings read(const QString& counters) const;

    Run& m_run;
    QString m_program;
    bool m_usesClang;
    QString m_folder;
    /// Most object files run the same code in many tests, or none. By path and content.
    QHash<QString, LineSet> m_known;
};

} // namespace faultline
