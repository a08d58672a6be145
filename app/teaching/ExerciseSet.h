#pragma once

#include "bug/Bug.h"

namespace faultline {

/// A bug that is to become an exercise.
struct ExerciseDraft {
    /// For the teacher. Students never see it, as a bug's title often tells its cause.
    QString name;
    std::shared_ptr<const Bug> bug;
    QList<Location> faultyLines;
    /// The fix as a diff, or the teacher's words.
    QString explanation;
    /// Empty for the homework's own.
    QString task;
    /// The files that go with it. ExerciseSet::add sets them.
    QStringList paths;
};

/// The exercises of one homework.
///
/// Two versions of a project show where they differ, so for marks each exercise's source also gets the faults of the
/// others. That is possible only where its own failing tests do not run them.
class ExerciseSet {
public:
    explicit ExerciseSet(bool isForMarks) : m_isForMarks(isForMarks) {}

    bool isForMarks() const { return m_isForMarks; }
    const QList<ExerciseDraft>& drafts() const { return m_drafts; }

    /// Gives why it was left out, for the teacher; empty if it was added.
    QString add(ExerciseDraft draft, const Task& task);
    bool hasRefusedGiveaway() const { return m_hasRefusedGiveaway; }
    /// As the student is to get it.
    ExerciseDraft finished(int index, const Task& task) const;

private:
    bool m_isForMarks;
    bool m_hasRefusedGiveaway = false;
    QList<ExerciseDraft> m_drafts;
};

} // namespace faultline
