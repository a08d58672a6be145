#pragma once

#include "experiments/Cause.h"
#include "investigation/Investigation.h"

namespace faultline {

// The code on which Pinpoint experiments. All stages must have run.

/// What Pinpoint finds quotes the code, and is handed on, so it leaves these alone.
QSet<QString> ignoredFilesOf(const Investigation& investigation, const Task& task);

/// The best lines of the product's code. With per-test coverage, a failing test has run each.
std::vector<Suspect> suspectLines(const Investigation& investigation, const QSet<QString>& ignored);

/// The ranker's leaders, and the formula's, so that the blend has something to say of either list.
QList<MethodRef> suspectMethods(const Investigation& investigation, const QSet<QString>& ignored);

/// Those of a proven cause's lines, or else the best few.
QList<MethodRef> methodsToWatch(const Investigation& ranked, const Cause& cause, const Task& task);

/// The suspects' files, without the tests'.
QStringList filesToChangeIn(const Investigation& ranked);

} // namespace faultline
