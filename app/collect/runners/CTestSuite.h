#pragma once

#include "collect/runners/Counters.h"

namespace faultline {

/// The folders of two builds, which may be one.
struct CMakeBuilds {
    /// It gives the outcomes.
    QString ordinary;
    /// Empty if there is none with coverage.
    QString measured;
    /// They read the coverage of that one.
    std::shared_ptr<Counters> counters;
};

/// Runs the tests that CTest lists, in its order, and then measures them: case by case where their framework is known.
void runCTestSuite(Run& run, const CMakeBuilds& builds, const QStringList& ctestOptions);

/// Runs the plan's one test under gdb, which records the values in the watched methods.
void debugCTest(Run& run, const QString& buildFolder, const QStringList& ctestOptions);

} // namespace faultline
