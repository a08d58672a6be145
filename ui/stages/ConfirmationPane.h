#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class InvestigationDocument;
class LinkedText;
struct Suspect;
class TriageController;

/// The third stage: why the selected suspect ranks where it does.
class ConfirmationPane : public QWidget {
    Q_OBJECT

public:
    ConfirmationPane(InvestigationDocument& document, TriageController& triage);

    /// In an exercise a pick is checked, and not recorded as if it were right.
    void setSolvable(bool isSolvable);

Q_SIGNALS:
    /// The user has recorded the bug as solved.
    void solved(const QString& id, const QStringList& culprits);

private:
    void refresh();
    void showConfidence();
    void askToSolve();

    InvestigationDocument& m_document;
    const Suspect* m_explained = nullptr;
    LinkedText* m_reasons;
    QLabel* m_verdict;
    QLabel* m_confidence;
    QLabel* m_basis;
    QPushButton* m_solve;
};

} // namespace faultline
