#pragma once

#include "source/SourceIndex.h"

namespace faultline {

/// What a class, or the whole project, is for.
struct Summary {
    enum Origin { BuiltIn, Model, Edited };

    /// One line.
    QString brief;
    QString detail;
    Origin origin = BuiltIn;
    QString model;
    /// Of the source that it describes.
    QString sourceHash;
    /// The source has changed since it was written.
    bool isStale = false;
};

/// Who wrote it, and whether it is out of date.
QString describeOrigin(const Summary& summary);

// The built-in summaries are read by models, so they are in English. They hold no path of this machine.

/// From doc comments and signatures.
Summary builtInSummary(ClassRef subject);
/// From the README and the layout.
Summary builtInSummary(const SourceIndex& sources);

/// A class's lines, without those of the classes inside it.
QStringList ownLines(ClassRef subject);

/// The classes that have methods, outside test code, in order of files.
std::vector<ClassRef> projectClasses(const SourceIndex& sources, const Task& task);

} // namespace faultline
