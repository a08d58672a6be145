#pragma once

#include "common/Pause.h"
#include "session/Job.h"
#include "session/Results.h"
#include "session/WriteQueue.h"
#include "teaching/HandIn.h"

namespace faultline {

class WorkStatus;

/// The open homework and the student's answers, which are kept as they work. It is apart from the investigation, so no
/// other page shows more of an exercise than the teacher chose.
class HomeworkDocument : public QObject {
    Q_OBJECT

public:
    explicit HomeworkDocument(WorkStatus& status);
    ~HomeworkDocument() override;

    /// A homework, or a hand-in, which is only read. The answers of `start` take the place of the draft.
    void open(const QString& path, const std::optional<HandIn>& start = {});
    /// It has no exercises until one is open.
    const Homework& homework() const { return m_homework; }
    const HandIn& handIn() const { return m_handIn; }

    void chooseExercise(int exercise);
    int exercise() const { return m_exercise; }
    /// Null while the exercise is being read.
    const std::shared_ptr<const Results>& results() const { return m_results; }
    /// Missing unless the homework is for practice.
    const std::optional<ExerciseSolution>& solution() const { return m_homework.exercises[m_exercise].solution; }
    const HandIn::Answer& answer() const { return m_handIn.answers[m_exercise]; }
    /// From the start, or as a hint that has been opened.
    bool shows(Aid aid) const { return m_homework.shown.contains(aid) || answer().hintsOpened.contains(aid); }

    void setStudent(const QString& name);
    void setAnswer(const HandIn::Answer& answer);
    void saveHandIn(const QString& path);

Q_SIGNALS:
    void opened();
    /// Another is chosen, or its results have come.
    void exerciseChanged();
    void answerChanged();
    void handInSaved(const QString& path, const faultline::HandIn& handIn);
    void handInRead(const faultline::HandIn& handIn);

private:
    void keepDraft();

    Homework m_homework;
    HandIn m_handIn;
    int m_exercise = 0;
    std::shared_ptr<const Results> m_results;
    Job m_job;
    Pause m_pause{300};
    WriteQueue m_queue;
};

} // namespace faultline
