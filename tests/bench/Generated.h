#pragma once

#include "harness/Sandbox.h"

namespace faultline {

// Each writes a project and its reports into the sandbox, and gives their paths in that order.

/// As large as Closure-1: 7,700 tests by 12,000 lines in 200 files, a GZoltar matrix of 185 MB.
QStringList generateMatrix(const Sandbox& box);

/// Python, in functions of ten lines.
struct Shape {
    int tests = 0;
    int failing = 0;
    int files = 0;
    int functionsInFile = 0;
    int functionsInTest = 0;
};
QStringList generateLcov(const Sandbox& box, const Shape& shape);
QStringList generateCoveragePy(const Sandbox& box, const Shape& shape);

} // namespace faultline
