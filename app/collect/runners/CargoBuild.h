#pragma once

#include "collect/Run.h"
#include "collect/runners/CargoTarget.h"

namespace faultline {

/// What the user's `cargo test` command has built, and would start.
struct CargoBuild {
    enum Purpose { Ordinary, Coverage, Debugging };

    QList<CargoTarget> targets;
    /// The paths of all its programs, those that tests start included.
    QStringList programs;
    /// The project has a program of its own start its tests, such as an emulator, so `targets` is of no use.
    bool hasOwnRunner = false;
};

/// The compiler's flags for coverage.
QStringList rustCoverageFlags();

/// Runs the command with a stand-in for each test program, which only notes how Cargo starts it. Throws an Error if the
/// tests do not build.
CargoBuild buildWithCargo(Run& run, CargoBuild::Purpose purpose);

} // namespace faultline
