#pragma once

#include "collect/ProjectFiles.h"

namespace faultline {

/// The user's `cmake` or `ctest` command, taken apart.
struct CMakeCommand {
    QString program;
    /// For configuring, with no source or build folder. The compiler and flags of the user's own build come first.
    QStringList options;
    QStringList targets;
    QStringList ctestOptions;
};

/// `choosesCompiler` says that the environment names one.
CMakeCommand readCMakeCommand(const ProjectFiles& files, QStringList words, bool choosesCompiler);

/// `cmake` with the options that turn the tests on, and with the settings of the user's latest build.
QString detectCMake(const ProjectFiles& files);

} // namespace faultline
