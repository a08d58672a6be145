#pragma once

#include "evidence/Location.h"
#include "source/SourceIndex.h"

namespace faultline {

/// A call from one method to another.
struct CallSite {
    /// The other end: the caller, or the callee.
    MethodRef method;
    Location call;
};

struct Calls {
    QList<CallSite> callers;
    QList<CallSite> callees;
};

/// Among the files that have been parsed. Calls are matched by name and number of arguments, so there may be some
/// that the program never makes.
Calls callsOf(MethodRef method, const SourceIndex& sources, const Task& task);

} // namespace faultline
