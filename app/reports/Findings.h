#pragma once

#include "evidence/Evidence.h"

namespace faultline {

/// The lines that a coverage report credits to one name.
struct Context {
    QString name;
    LineSet lines;
    /// Present where the coverage report gives outcomes too.
    std::optional<TestCase> test;
};

/// What the readers have found so far, before test names are joined.
class Findings {
public:
    std::vector<TestCase> tests;
    std::vector<TestCase> runFailures;
    LineTable lines;
    bool hasTestReport = false;
    bool hasCoverage = false;
    bool knowsCoverableLines = true;

    /// Adds to what `context` ran. The empty name is no test, and is ignored.
    void addHits(const QString& context, std::span<const LineId> ids);
    /// Adds a test that stands alone, even if another has its name.
    void addCoveredTest(Context context);
    std::vector<Context> takeContexts();

    void warn(const QString& text, const QString& item);
    const QList<Warning>& warnings() const { return m_warnings; }

private:
    void compact(int context);

    std::vector<Context> m_contexts;
    std::vector<std::vector<LineId>> m_looseHits;
    QHash<QString, int> m_contextIds;
    int m_currentContext = -1;
    QList<Warning> m_warnings;
};

} // namespace faultline
