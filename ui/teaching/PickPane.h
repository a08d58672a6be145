#pragma once

#include "evidence/Location.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace faultline {

class GradeLabel;
class HomeworkDocument;
class SourcePreview;

/// The student's answer to one exercise: a line, and why.
class PickPane : public QWidget {
    Q_OBJECT

public:
    PickPane(HomeworkDocument& document, const SourcePreview& source);

    /// The caret has moved.
    void followSource();

Q_SIGNALS:
    void placeRequested(const faultline::Location& place);
    void solutionRequested();

private:
    void load();

    HomeworkDocument& m_document;
    const SourcePreview& m_source;
    QPushButton* m_pick;
    QPushButton* m_picked;
    QPushButton* m_check;
    QPushButton* m_solution;
    QPlainTextEdit* m_explanation;
    GradeLabel* m_grade;
};

} // namespace faultline
