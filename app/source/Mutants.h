#pragma once

#include "source/SourceFile.h"

#include <QSet>

#include <optional>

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
/// them will not compile. A language that states no MutantSyntax gets none.
std::vector<Mutant> mutantsOf(const SourceFile& file, const QSet<int>& lines);

/// What the failure below says, in the languages where it can say anything.
inline const QString deliberateFailureMessage = QStringLiteral("failed on purpose");
/// Makes the code fail just before the statement at this byte of its text. Missing if it is in no statement, or
/// the language states no MutantSyntax.
std::optional<Mutant> deliberateFailureAt(const SourceFile& file, qsizetype position);

} // namespace faultline
