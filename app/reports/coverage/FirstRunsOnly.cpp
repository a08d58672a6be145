#include "reports/coverage/FirstRunsOnly.h"

#include "support/Tr.h"

namespace faultline {

void checkForFirstRunsOnly(Findings& findings, std::vector<CoverageContext>& contexts)
{
    // Fewer tests than this may well have nothing in common.
    constexpr int leastContexts = 4;
    std::vector<bool> seen(findings.lines.size());
    bool isShared = false;
    int named = 0;
    for (const CoverageContext& context : contexts) {
        if (context.isFile || context.lines.isEmpty())
            continue;
        ++named;
        context.lines.forEach([&](LineId line) {
            isShared = isShared || seen[line];
            seen[line] = true;
        });
        if (isShared)
            return;
    }
    if (named < leastContexts)
        return;
    // A test that ran nothing new is left with no lines at all, which settles the matter.
    const auto ran =
        std::ranges::count_if(findings.tests, [](const TestCase& test) { return test.fails() || test.passes(); });
    const bool isSure = 4 * named <= 3 * ran;
    findings.warn(
        isSure ? Tr::tr("The per-test coverage is damaged, and was not used: each line is credited to one test only, "
                        "as by Python 3.14's default core (sysmon). Record it again with this set:")
               : Tr::tr("The per-test coverage looks damaged: each line is credited to one test only, as by Python "
                        "3.14's default core (sysmon). Record it again with this set:"),
        "COVERAGE_CORE=ctrace");
    if (isSure)
        contexts.clear();
}

} // namespace faultline
