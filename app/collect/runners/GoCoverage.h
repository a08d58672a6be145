#pragma once

#include "collect/runners/GoCommand.h"

namespace faultline {

/// Per-test coverage from one process. Go's own -cover writes a profile only at the end, so the counters that
/// `go tool cover` adds are pointed at our resources/collectors/go, in copies that the build takes from an overlay.
class GoCoverage {
public:
    GoCoverage(Run& run, const GoCommand& command, const QList<GoPackage>& packages);

    const QString& overlay() const { return m_overlay; }

    struct Measured {
        ProcessResult ended;
        /// By the name of a test at the top level.
        QHash<QString, LineSet> lines;
        /// These did not have the process to themselves.
        QSet<QString> mixed;
    };

    /// Runs a program that was built with the overlay. It is stopped once a test has taken `seconds`, unless that is 0.
    Measured measure(Launch launch, int seconds);

private:
    QString withCounters(const QString& covered, const QString& path, LineTable& table);
    LineSet linesOf(const std::vector<int>& blocks);

    Run& m_run;
    const QString m_folder;
    QString m_overlay;
    /// Each block's lines, as the results number them.
    std::vector<std::vector<LineId>> m_blocks;
};

} // namespace faultline
