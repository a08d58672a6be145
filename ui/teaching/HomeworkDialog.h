#pragma once

#include "common/Pause.h"
#include "session/Job.h"
#include "workflows/MakeHomework.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QPlainTextEdit;

namespace faultline {

class Form;

/// Where a teacher chooses exercises and aids, has the homework made, and saves it with its key.
class HomeworkDialog : public QDialog {
    Q_OBJECT

public:
    HomeworkDialog(const QString& projectFolder, QWidget* parent);

    /// It first stops what is running, and warns once before it drops exercises that have not been saved.
    void reject() override;

Q_SIGNALS:
    void saved(const QString& path, const QString& summary);

private:
    enum Offer { Hidden, AsHint, FromTheStart };

    void addSources();
    void addAids();
    void lookAtProject();
    void addExerciseFiles(const QStringList& paths);
    HomeworkRequest request() const;
    void make();
    void askToSave();
    /// What was made no longer fits the choices.
    void forgetMade();
    void refresh();

    HomeworkRequest m_request;
    QString m_command;
    std::optional<MadeHomework> m_made;
    bool m_hasWarned = false;
    Form* m_form;
    QListWidget* m_bugs;
    QComboBox* m_purpose;
    QList<QComboBox*> m_aids;
    QList<QWidget*> m_plantingRows;
    QPlainTextEdit* m_status;
    QPushButton* m_make;
    Pause m_typingPause{200};
    Job m_looking;
    Job m_job;
};

} // namespace faultline
