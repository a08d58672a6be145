#pragma once

#include "bug/Bug.h"
#include "ranking/Reason.h"

namespace faultline {

/// The lines of a method's body that the coverage mentions.
std::vector<LineId> coveredLinesOf(const Bug& bug, MethodRef method);

/// The passing tests that ran any of the lines.
std::vector<int> passingTestsOn(const Bug& bug, const std::vector<LineId>& lines);

/// How many tests ran a suspect, with links to the first failing ones. The suspect is the method or, given a `line`,
/// that statement. `counted` is its most suspect line, which the reason names if other tests ran other lines of it.
Reason reasonFromRuns(const Bug& bug, MethodRef method, int line, int counted);

inline Link linkToTest(const Bug& bug, int test)
{
    return {bug.evidence().tests[test].name, {}, test};
}

} // namespace faultline
