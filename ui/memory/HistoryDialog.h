#pragma once

#include "memory/MemoryWorkBar.h"
#include "workflows/RecordHistory.h"

#include <QDialog>

namespace faultline {

/// Asks how many past fixes to turn into solved bugs, and shows the command that will be run on each.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(const QString& projectFolder, QWidget* parent);

    MemoryWork work() const;

private:
    ChosenPlan m_chosen;
    QString m_command;
    int m_bugs = HistoryLimits().bugs;
    int m_minutes = HistoryLimits().seconds / 60;
    Job m_detection;
};

} // namespace faultline
