#pragma once

#include "collect/runners/Counters.h"

namespace faultline {

/// For programs that GCC built with coverage.
class Gcov : public Counters {
public:
    /// Throws an Error if the gcov of this compiler, which has this major version, is not installed.
    Gcov(Run& run, const QString& compiler, const QString& version);

    std::optional<LineSet> lines(const QString& stack) override;

private:
    Findings read(const QString& counters) const;

    const QString m_program;
    /// Most object files run the same code in many tests, or none. By path and content.
    QHash<QString, LineSet> m_known;
};

} // namespace faultline
