#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace faultline {

class FixController;
class InvestigationDocument;

/// What Pinpoint has proven, or the fix that it has found, and what can be done with that. Hidden if there is neither.
class CauseBar : public QFrame {
    Q_OBJECT

public:
    CauseBar(InvestigationDocument& document, FixController& fixes);

Q_SIGNALS:
    void detailsRequested();
    void solved(const QString& id, const QStringList& culprits);

private:
    void refresh();
    void showPlace();
    void askToRecord();

    InvestigationDocument& m_document;
    FixController& m_fixes;
    QLabel* m_text;
    QPushButton* m_show;
    QPushButton* m_apply;
    QPushButton* m_undo;
    QPushButton* m_remember;
    QPushButton* m_record;
};

} // namespace faultline
