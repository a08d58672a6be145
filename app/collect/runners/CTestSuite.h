#pragma once

#include "collect/Run.h"

namespace faultline {

/// Runs the tests that CTest lists in an instrumented build: case by case where their framework is known.
void runCTestSuite(Run& run, const QString& buildFolder, const QStringList& ctestOptions);

} // namespace faultline
