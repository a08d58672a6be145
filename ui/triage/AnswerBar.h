#pragma once

#include "triage/Answer.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace faultline {

class FixController;
class InvestigationDocument;
class PinpointController;

/// What is proven or else the best guess, and what to do next.
class AnswerBar : public QFrame {
    Q_OBJECT

public:
    AnswerBar(InvestigationDocument& document, const PinpointController& pinpoint, FixController& fixes);

Q_SIGNALS:
    void stepRequested(faultline::TriageAnswer::NextStep step);
    /// The selection has gone to the answer's place.
    void placeShown(bool isGuess);
    void solved(const QString& id, const QStringList& culprits);

private:
    TriageAnswer currentAnswer() const;
    void refresh();
    void showPlace();
    void askToRecord();

    InvestigationDocument& m_document;
    const PinpointController& m_pinpoint;
    FixController& m_fixes;
    TriageAnswer m_answer;
    QLabel* m_icon;
    QLabel* m_kind;
    QLabel* m_text;
    QPushButton* m_show;
    QPushButton* m_next;
    QPushButton* m_apply;
    QPushButton* m_undo;
    QPushButton* m_remember;
    QAction* m_writeEntry;
    QAction* m_record;
};

} // namespace faultline
