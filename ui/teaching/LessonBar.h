#pragma once

#include "investigation/Notes.h"
#include "teaching/Lessons.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace faultline {

class ImportController;
class InvestigationDocument;

/// Leads through a lesson, or sets the task of an exercise, above whatever page is showing.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar(InvestigationDocument& document, ImportController& imports);

    /// Opens its example first.
    void start(const Lesson& lesson);

Q_SIGNALS:
    void pageRequested(faultline::PageId page);
    void stageRequested(faultline::Stage stage);

private:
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
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_answer;
    QPushButton* m_reveal;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace faultline
