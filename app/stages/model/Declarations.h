#pragma once

#include "source/SourceFile.h"

#include <QSet>

namespace faultline {

/// A constant, pattern, table or field that is given its value outside any function.
struct Declaration {
    /// The loose code that it is part of.
    MethodRef owner;
    QString name;
    int line = 0;
    int endLine = 0;
};

/// In order of the source, and one for each name.
QList<Declaration> declarationsIn(const SourceFile& file, const QSet<QString>& names);

/// The names that a method reads and does not declare itself, in order of the source.
QStringList outerNamesIn(MethodRef method);

} // namespace faultline
