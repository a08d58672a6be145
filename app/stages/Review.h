#pragma once

#include "bug/Bug.h"
#include "stages/Opinion.h"
#include "stages/ReviewNames.h"

namespace faultline {

/// The first stage: what failed, and how. The facts are the bug's symptoms; this is their account in words.
struct Review {
    QString text;
    bool isEdited = false;
    /// Only those that the user wrote into the text.
    ReviewNames names;
};

/// A solved bug whose failure was like this one.
struct SimilarBug {
    QString id;
    QString title;
    QString likeness;
    QStringList culprits;
    /// The start of a unified diff, without the files that git ignores; empty if it is not known.
    QString fix;

    QString describe() const;
    bool operator==(const SimilarBug&) const = default;
};

/// A model's `opinion`, if there is one, comes first under its name.
Review reviewBug(const Bug& bug, const std::optional<QString>& editedText, const Opinion* opinion = nullptr,
                 const QList<SimilarBug>& similarBugs = {});

/// "Assertion", "Crash" and so on.
QString describe(FailureKind kind);
/// One line: the exception and its message, or the compared values.
QString headline(const Symptom& symptom);

} // namespace faultline
