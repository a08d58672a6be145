#pragma once

#include "collect/RunPlan.h"
#include "evidence/Evidence.h"

namespace faultline {

class Run;

/// The full names of the failing tests, for RunPlan::only.
QStringList failingNames(const Evidence& evidence);
/// The failing tests that are not among these names count as skipped, and failures outside any test go.
void skipFailuresBeyond(const QStringList& kept, Evidence& evidence);
/// For RunPlan::earlierReruns.
QHash<QString, Reruns> rerunsOf(const Evidence& evidence);

/// Runs the tests of RunPlan::only. A test may have failed because of those before it, so if it now passes alone, a run
/// of all the tests decides.
void rerunFailures(Run& run);

/// "All 3 tests that failed now pass."
QString describeRerun(const RunPlan& plan, const Evidence& evidence);
bool isCured(const RunPlan& plan, const Evidence& evidence);

} // namespace faultline
