#pragma once

#include "investigation/Pinpoint.h"
#include "session/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class Form;
class LinkedText;
class Session;

/// The step after confirmation: what Pinpoint would do and cost, the choices behind that, and what it has found.
class PinpointPane : public QWidget {
    Q_OBJECT

public:
    explicit PinpointPane(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addChoices();
    void findPlan();
    /// Those that the user wants and that are possible.
    Techniques techniques() const;
    bool hasModel() const;
    void describePlan();
    void showFindings();
    void showBestLine();
    /// That of the selected line, or else the first; empty if there is none.
    QString repair() const;

    Session& m_session;
    Techniques m_wanted = Techniques::usual(true);
    std::optional<RunPlan> m_plan;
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
