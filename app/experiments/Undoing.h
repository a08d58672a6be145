#pragma once

#include "experiments/Cause.h"
#include "source/ChangeSet.h"

namespace faultline {

/// Each with its end. The bytes stand as Latin-1, so that joining the lines gives the very same bytes.
QStringList rawLinesOf(const QByteArray& bytes);

/// One piece of taking a change back: some lines of a file give way to others, or the whole file does.
struct UndoStep {
    QString path;
    /// The file that it applies to. Missing if there is none.
    std::optional<QByteArray> base;
    /// Counted from 0.
    int first = 0;
    int count = 0;
    QStringList lines;
    /// The file is to be brought back or deleted, or is no text.
    bool isWholeFile = false;
    std::optional<QByteArray> content;
    /// In a file of their own, or beside the product's code.
    bool changesTests = false;

    /// Where lines are only put back, the two around the gap.
    LineRange place() const;
};

/// The steps that take back, in `today`, what made `after` of `before`. Where the same lines have been edited again
/// since, those edits go too.
QList<UndoStep> undoSteps(const QString& path, const std::optional<QByteArray>& before,
                          const std::optional<QByteArray>& after, const std::optional<QByteArray>& today);

/// Whether `today` has edited, or put lines right beside, what made `after` of `before`.
bool isEditedAgain(const QByteArray& before, const QByteArray& after, const QByteArray& today);

/// The same steps, a line at a time.
QList<UndoStep> splitIntoLines(const QList<UndoStep>& steps);

ChangeSet changesOf(QList<UndoStep> steps);
/// Sorted, with neighbours joined.
QList<LineRange> placesOf(const QList<UndoStep>& steps);

/// Where lines of `then` are in `now`. Those that are gone lead to what took their place.
LineRange carriedOn(LineRange range, const QByteArray& then, const QByteArray& now);

} // namespace faultline
