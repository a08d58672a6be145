#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;

namespace faultline {

class HomeworkDocument;

/// The homework's title and task, the choice of exercise, and the way to hand it in.
class HomeworkBar : public QFrame {
    Q_OBJECT

public:
    explicit HomeworkBar(HomeworkDocument& document);

private:
    void refresh();
    void askToSave();

    HomeworkDocument& m_document;
    QLabel* m_title;
    QLabel* m_task;
    QComboBox* m_exercises;
    QLineEdit* m_student;
};

} // namespace faultline
