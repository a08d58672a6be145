#pragma once

#include "investigation/Notes.h"
#include "session/Job.h"
#include "teaching/Lessons.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace faultline {

class GradeLabel;
class ImportController;
class InvestigationDocument;

/// Leads through a lesson, or sets the task of an exercise, above whatever page is showing.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar(InvestigationDocument& document, ImportController& imports);

    /// Opens its example or its saved run first.
    void start(const Lesson& lesson);
    /// Through the open investigation.
    void stepThroughRun(const QString& title);
    /// Ends the lesson on whatever page is showing.
    void leave();

Q_SIGNALS:
    void pageRequested(faultline::PageId page);
    void stageRequested(faultline::Stage stage);
    void passagesChanged(const QList<faultline::Lesson::Passage>& passages, bool showsAnswers);
    /// While a task is set, a pick is to be checked and not recorded.
    void taskChanged(bool isSet);
    void answerHiddenChanged(bool isHidden);

private:
    void end();
    void check();
    void followNotes();
    void showStep(int index);
    void reveal();

    InvestigationDocument& m_document;
    ImportController& m_imports;
    Lesson m_lesson;
    /// Its example is being opened.
    std::optional<Lesson> m_awaited;
    Exercise m_exercise;
    int m_step = 0;
    Job m_job;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_answer;
    GradeLabel* m_grade;
    QPushButton* m_check;
    QPushButton* m_reveal;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace faultline
