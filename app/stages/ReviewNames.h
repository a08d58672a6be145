#pragma once

#include "source/SourceFile.h"

#include <QSet>

namespace faultline {

/// The names in what the user has added to a review, as namesIn gives them.
struct ReviewNames {
    QSet<QString> suspected;
    /// Those that are said to be innocent, as in "total is not the problem".
    QSet<QString> cleared;

    /// What the text says of one method.
    struct Mention {
        /// Empty if it says nothing.
        QString name;
        bool isOfMethod = false;
        bool isCleared = false;
    };

    /// It knows the usual ways to clear code in the languages that Faultline speaks.
    static ReviewNames in(const QString& text);
    /// What is said of a method outweighs what is said of its class.
    Mention mentionOf(MethodRef method) const;
};

} // namespace faultline
