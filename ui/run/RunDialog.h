#pragma once

#include "collect/RunPlan.h"
#include "common/Pause.h"
#include "session/Job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace faultline {

class Form;

/// Shows how a project's tests would be run, and lets the user change it.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    /// With `only`, just those tests are run.
    RunDialog(const QString& projectFolder, const QStringList& only, QWidget* parent);

    RunPlan plan() const;

private:
    void addFields();
    void detect();
    void chooseRunner(const QString& id);
    void followCommand(const QString& command);
    void refresh();

    QString m_folder;
    const QStringList m_only;
    RunPlan m_plan;
    QList<RunPlan> m_known;
    /// The user has picked it, so it no longer follows the command.
    bool m_isRunnerChosen = false;
    Form* m_form;
    QComboBox* m_runners;
    QLabel* m_method;
    QCheckBox* m_fetch = nullptr;
    QPushButton* m_run;
    QList<QWidget*> m_customRows;
    QWidget* m_budgetRow = nullptr;
    Job m_detection;
    Pause m_typingPause{200};
};

} // namespace faultline
