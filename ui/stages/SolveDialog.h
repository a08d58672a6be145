#pragma once

#include "session/Job.h"
#include "session/Results.h"
#include "workflows/RecordSolvedBug.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace faultline {

/// "This is the bug": records the faulty methods and the fix, with the evidence and the source as it was.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    /// `chosen` is ticked at first, if there is one, with `line` as the faulty line unless that is 0.
    SolveDialog(Investigation investigation, const Results& results, MethodRef chosen, int line, QWidget* parent);

    void setFixSource(FixSource source);

Q_SIGNALS:
    void recorded(const QString& id, const QStringList& culprits);

private:
    FixSource fixSource() const;
    void refresh();
    QList<int> tickedRows() const;
    void record();
    void askToShare(const SolvedRecord& record);
    void finish(const SolvedRecord& record);

    const Investigation m_investigation;
    /// Those in the list.
    std::vector<MethodRef> m_methods;
    const int m_line;
    Job m_job;
    QLineEdit* m_title;
    QListWidget* m_list;
    QComboBox* m_source;
    QLineEdit* m_where;
    QPushButton* m_browse;
    QCheckBox* m_shares;
    QLabel* m_status;
    QPushButton* m_record;
};

} // namespace faultline
