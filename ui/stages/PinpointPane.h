#pragma once

#include "session/Job.h"
#include "workflows/PinpointCause.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class Form;
class InvestigationDocument;
class LinkedText;
class PinpointController;

/// The step after confirmation: what Pinpoint would do and cost, the choices behind that, and what it has found.
class PinpointPane : public QWidget {
    Q_OBJECT

public:
    PinpointPane(InvestigationDocument& document, PinpointController& pinpoint);

    /// Only if the pane is showing, so that the user has seen which command is run.
    void startIfShown();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addChoices();
    void findPlan();
    /// Those that the user wants and that are possible.
    Techniques techniques() const;
    void start();
    std::optional<RunPlan> plan() const;
    void describePlan();
    void showFindings();
    void showBestLine();
    /// That of the selected line, or else the best fix; empty if there is none.
    QString repair() const;

    InvestigationDocument& m_document;
    PinpointController& m_pinpoint;
    Techniques m_wanted = usualTechniques(true);
    std::optional<ChosenPlan> m_chosen;
    Job m_detection;
    QLabel* m_cost;
    Form* m_choices;
    QList<QWidget*> m_needModel;
    QPushButton* m_start;
    QPushButton* m_copy;
    QPushButton* m_forget;
    LinkedText* m_findings;
    QString m_command;
};

} // namespace faultline
