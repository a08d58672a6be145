#pragma once

#include "evidence/Evidence.h"
#include "source/SourceIndex.h"

#include <QMap>

namespace faultline {

/// Which tests to run on each past fix, where all of them would take too long. The choice goes by the fix's tests, and
/// never by its code, so that the evidence does not give the fault away.
class TestSample {
public:
    TestSample() = default;
    /// With 0 `seconds` for a run, all the tests are always run.
    TestSample(const Evidence& today, const SourceIndex& sources, int seconds);

    /// The tests in these files, then those of the files nearest to them. Empty for all.
    QStringList around(const QStringList& testFiles) const;
    QStringList testsIn(const QStringList& testFiles) const;
    /// Sizes the next sample by how long a run of `tests` took.
    void noteRun(const QStringList& tests, double seconds);

private:
    QMap<QString, QStringList> m_byFile;
    qsizetype m_count = 0;
    qsizetype m_wanted = 0;
    int m_seconds = 0;
};

} // namespace faultline
