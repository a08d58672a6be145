#pragma once

#include "bug/Bug.h"

namespace faultline {

/// What memory knows a failure by: enough to match a rule, or to tell that a solved bug looked alike.
struct FailureFacts {
    QStringList tests;
    QStringList exceptions;
    QStringList messages;
    /// Qualified names and files, innermost first, with and without test code.
    QStringList frames;
    QStringList productFrames;

    static FailureFacts of(const Bug& bug);
};

/// In what way two failures are alike, in words; empty if they are not.
QString likeness(const FailureFacts& one, const FailureFacts& other);

/// The distinct words of a text, in lower case and sorted.
QStringList wordsOf(const QString& text);

} // namespace faultline
