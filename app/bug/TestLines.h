#pragma once

#include "bug/Bug.h"

namespace faultline {

/// From 0 to 1: the lines that two tests share, over those that either ran.
double likenessOf(const LineSet& first, const LineSet& second);
/// The passing test that ran most nearly the same lines; -1 if none shares a line with it.
int nearestPassing(const Bug& bug, int test);

/// What a test ran in one method, and how another test differs there.
struct MethodRun {
    MethodRef method;
    int lines = 0;
    int onlyTest = 0;
    int onlyOther = 0;
    /// The first that differs, or else the first that ran.
    int firstLine = 0;
};

/// In order of the source. With an `other` test, only the methods where the two differ, most lines first.
std::vector<MethodRun> methodsRunBy(const Bug& bug, int test, int other = -1);

} // namespace faultline
