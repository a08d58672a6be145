#pragma once

#include "collect/Run.h"

#include <QDir>

namespace faultline {

/// Reads what the runs of instrumented programs leave, one test at a time.
class Counters {
public:
    explicit Counters(Run& run) : m_run(run), m_folder(run.newFolder()) {}
    virtual ~Counters() = default;

    /// Clears what the last run left, and gives the variables that send the next one's here.
    QMap<QString, QString> startAfresh() const
    {
        QDir(m_folder).removeRecursively();
        QDir().mkpath(m_folder);
        return variablesFor(m_folder);
    }
    /// Missing if the program wrote no counters. `stack` says where it was cut short, if it was.
    virtual std::optional<LineSet> lines(const QString& stack) = 0;

    /// These have a program of any compiler write its counters to `folder`.
    static QMap<QString, QString> variablesFor(const QString& folder)
    {
        // With "%c", LLVM's counters are in the file at once, and so outlast a crash.
        return {
            {"GCOV_PREFIX", folder}, {"GCOV_PREFIX_STRIP", "0"}, {"LLVM_PROFILE_FILE", folder + "/%p-%m%c.profraw"}};
    }

protected:
    Run& m_run;
    const QString m_folder;
};

} // namespace faultline
