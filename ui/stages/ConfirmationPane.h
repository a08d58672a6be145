#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class ContributionChart;
class LinkedText;
class Session;

/// The third stage: why the selected suspect ranks where it does.
class ConfirmationPane : public QWidget {
    Q_OBJECT

public:
    explicit ConfirmationPane(Session& session);

private:
    void refresh();
    void showConfidence();
    void askToSolve();

    Session& m_session;
    LinkedText* m_reasons;
    ContributionChart* m_chart;
    QLabel* m_verdict;
    QLabel* m_confidence;
    QLabel* m_basis;
    QPushButton* m_solve;
};

} // namespace faultline
