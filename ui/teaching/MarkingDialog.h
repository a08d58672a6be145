#pragma once

#include "session/Job.h"
#include "workflows/MarkHandIns.h"

#include <QDialog>

class QPlainTextEdit;

namespace faultline {

/// Marks a folder of hand-ins by an answer key, names the files that it cannot read, and saves the CSV.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    explicit MarkingDialog(QWidget* parent);

private:
    void mark();
    void askToSave();
    void refresh();

    QString m_key;
    QString m_folder;
    std::optional<Marks> m_marks;
    QPlainTextEdit* m_status;
    QPushButton* m_mark;
    Job m_job;
};

} // namespace faultline
