#pragma once

#include "collect/Run.h"

namespace faultline {

/// What resources/collectors/cmake/crash.c noted in a program that crashed or was stopped.
struct CrashStack {
    /// For `describeCrash`. The process that was started may be only CTest.
    int cause = 0;
    /// Numbered frames; empty if there are none.
    QString text;
};

/// `path` is what the program had in FAULTLINE_STACK.
CrashStack readCrashStack(const Run& run, const QString& path);

} // namespace faultline
