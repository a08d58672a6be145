#pragma once

#include "bug/Symptom.h"

namespace faultline {

/// The statements that a failing test ran, and how each bears on the one that failed.
struct TestFlow {
    struct Step {
        int line = 0;
        int lastLine = 0;
        /// 1 for the statement that failed, less for those whose values reach it, and 0 for the others.
        float bearing = 0;
        /// An earlier assertion, which held.
        bool isPassedCheck = false;
    };

    /// In order, up to the failure. Empty if the test's code is not known.
    std::vector<Step> steps;
    /// The test waited for an exception that did not come.
    bool missesException = false;
};

TestFlow traceTest(const Symptom& symptom);

} // namespace faultline
