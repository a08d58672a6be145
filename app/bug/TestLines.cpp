#include "bug/TestLines.h"

#include <map>

namespace faultline {

double likenessOf(const LineSet& first, const LineSet& second)
{
    const double shared = first.countShared(second);
    return shared > 0 ? shared / (first.size() + second.size() - shared) : 0;
}

int nearestPassing(const Bug& bug, int test)
{
    const Evidence& evidence = bug.evidence();
    int nearest = -1;
    double best = 0;
    for (int other = 0; other < int(evidence.tests.size()); ++other) {
        const double likeness = evidence.tests[other].passes() && other != test
                                    ? likenessOf(evidence.spectrum.rows[test], evidence.spectrum.rows[other])
                                    : 0;
        if (likeness > best || (likeness == best && nearest >= 0 &&
                                evidence.tests[other].fullName() < evidence.tests[nearest].fullName())) {
            best = likeness;
            nearest = other;
        }
    }
    return nearest;
}

std::vector<MethodRun> methodsRunBy(const Bug& bug, int test, int other)
{
    const LineSet& own = bug.evidence().spectrum.rows[test];
    const LineSet others = other < 0 ? LineSet() : bug.evidence().spectrum.rows[other];
    std::map<std::pair<QString, int>, MethodRun> byMethod;
    own.united(others).forEach([&](LineId id) {
        const LineTable::Line& line = bug.lines()[id];
        const SourceFile& file = bug.sources().file(bug.lines().files()[line.file]);
        MethodRun& run = byMethod[{file.path, file.methodAt(line.number)}];
        run.method = {&file, file.methodAt(line.number)};
        if (own.contains(id))
            ++run.lines;
        if (own.contains(id) == others.contains(id))
            return;
        if (own.contains(id))
            ++run.onlyTest;
        else
            ++run.onlyOther;
        run.firstLine = run.firstLine ? std::min(run.firstLine, line.number) : line.number;
    });
    std::vector<MethodRun> runs;
    for (const auto& [key, run] : byMethod) {
        if (run.firstLine > 0)
            runs.push_back(run);
    }
    // A test's own body always differs from another's, which says nothing.
    std::ranges::stable_sort(runs, {}, [&](const MethodRun& run) {
        return std::pair(run.method->isTestCode, other < 0 ? 0 : -run.onlyTest);
    });
    return runs;
}

} // namespace faultline
