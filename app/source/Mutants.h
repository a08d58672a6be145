#pragma once

#include "source/SourceFile.h"

#include <QSet>

namespace faultline {

/// One small change to a file.
struct Mutant {
    enum Kind { Condition, Deletion, Operator, Return, Call, Constant, Name };

    Kind kind = Operator;
    int line = 0;
    /// The bytes of the file's text that give way to `replacement`.
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray replacement;

    QByteArray appliedTo(QByteArray text) const { return text.replace(begin, end - begin, replacement); }
};

/// The changes that the syntax tree allows on these lines, in order of lines. Nothing knows the types, so some of
/// them will not compile.
std::vector<Mutant> mutantsOf(const SourceFile& file, const QSet<int>& lines);

} // namespace faultline
