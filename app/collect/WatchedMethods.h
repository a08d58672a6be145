#pragma once

#include "source/SourceFile.h"

namespace faultline {

/// Asks a run to record the values in some methods, during the one test that it runs.
struct WatchedMethods {
    QList<MethodRef> methods;
    /// The runner's helper reads "watch" there, and writes "*.values". docs/extending.md describes both.
    QString folder;

    bool isEmpty() const { return methods.isEmpty(); }
    /// `projectFolder` is where the tests see the project.
    void writeForHelper(const QString& projectFolder) const;
};

/// The names in a method's source, without repeats.
QStringList namesIn(MethodRef method);

} // namespace faultline
