#pragma once

#include "memory/SolvedRecord.h"
#include "source/Fix.h"

namespace faultline {

/// The fault that is these lines of a method or, with none, all of it.
Fault faultIn(MethodRef method, QList<int> lines = {});

/// The methods whose code a fix changes, with the lines that it replaces, or else those around the code that it adds.
/// A fix that only adds methods blames their class. Files that `sources` has in another version are passed over.
QList<Fault> faultsOf(const Fix& fix, const SourceIndex& sources);
QList<Fault> faultsOf(const Fix::File& change, const SourceFile& before);

} // namespace faultline
