#pragma once

#include "evidence/Evidence.h"
#include "source/ChangedLines.h"

namespace faultline {

/// Renumbers the coverage and the tests' definitions in these files. Lines that get no number are left out.
void moveLines(Evidence& evidence, const QList<MovedLines>& files, const SourceIndex& sources);

/// Gives a test's frames the paths that they have from its package, and the numbers that their lines have now.
void carryFrames(Trace& trace, const TestCase& test, const Evidence& evidence, const SourceIndex& sources);

/// Evidence that was carried to the source `from`, carried on to another version of it.
Evidence carriedOn(Evidence evidence, const SourceIndex& from, const SourceIndex& to);

/// Lines that were written after the run cannot have made it fail.
void dropLinesNewerThanRun(ChangedLines& changes, const Evidence& evidence);

} // namespace faultline
