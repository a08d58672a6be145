#pragma once

#include "common/Pause.h"
#include "session/Job.h"
#include "workflows/ImportInvestigation.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace faultline {

struct LatestRun;

/// Asks for a project, finds its reports, and takes more of them or a pasted trace.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const ImportRequest& start, QWidget* parent);

    ImportRequest request() const;

Q_SIGNALS:
    void runRequested(const QString& projectFolder);

private:
    void search();
    void showFound(const LatestRun& run);
    void addChosen(const QStringList& paths);
    QTreeWidgetItem* addRow(const QString& label, const QString& format, const QStringList& paths, bool isChecked);
    void validate();

    QLineEdit* m_project;
    QTreeWidget* m_reports;
    QLabel* m_status;
    QPlainTextEdit* m_pasted;
    QPushButton* m_import;
    QList<QTreeWidgetItem*> m_foundRows;
    Job m_search;
    Pause m_typingPause{200};
};

} // namespace faultline
