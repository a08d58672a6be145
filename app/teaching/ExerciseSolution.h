#pragma once

#include "evidence/Location.h"
#include "experiments/Cause.h"
#include "source/SourceIndex.h"

#include <QJsonObject>

namespace faultline {

enum class Grade { Right, Near, Wrong };

/// Where an exercise's fault is, in a form that grades a pick without the source.
struct ExerciseSolution {
    /// The faulty statements.
    QList<LineRange> right;
    /// Their methods or, outside any, the lines close to them.
    QList<LineRange> near;
    /// The fix as a diff, or the teacher's words. It may be empty.
    QString explanation;

    static ExerciseSolution of(const QList<Location>& faultyLines, const SourceIndex& sources);
    Grade gradeOf(const Location& pick) const;
    /// Its first line.
    Location place() const { return {right.value(0).file, right.value(0).line}; }

    QJsonObject toJson() const;
    /// Throws an Error if it names no fault.
    static ExerciseSolution fromJson(const QJsonValue& json);
};

/// For the student, in a sentence or two.
QString describe(Grade grade);
/// Throws if it is no number, as taking it for 0 would give a wrong mark.
int lineNumberIn(const QJsonValue& json);

} // namespace faultline
