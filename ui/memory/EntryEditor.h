#pragma once

#include "memory/Entry.h"
#include "session/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class CodeNames;
class Form;
class MemoryDocument;
class TargetsField;

/// Writes one entry. Until it is saved or discarded, the draft is kept in the user's settings, so that it outlives
/// a change on disk, a failed save and the program.
class EntryEditor : public QWidget {
    Q_OBJECT

public:
    explicit EntryEditor(MemoryDocument& memory);

    /// One with no id is new.
    void edit(const Entry& entry);
    bool isEditing() const { return m_isEditing; }
    /// The entry as saving would leave it.
    Entry draft() const;

Q_SIGNALS:
    void stateChanged();
    void saved(const QString& id);

private:
    void addRuleFields();
    void addTargetsRow(const QString& label, const char* name, QStringList& targets);
    void begin();
    void checkText();
    void end();
    void keepDraft();
    void restoreDraft();
    void refresh();
    void save(bool approves);
    QString settingsKey() const;

    MemoryDocument& m_memory;
    bool m_isEditing = false;
    bool m_isSaving = false;
    /// The solved bugs that a new entry is written from, on which doing well proves nothing.
    QStringList m_fromBugs;
    /// Empty for a new entry.
    QString m_id;
    /// Of the file's text when editing began.
    QString m_fingerprint;
    Advice m_advice;
    std::shared_ptr<const CodeNames> m_names;
    Job m_reading;
    Job m_checking;
    QList<TargetsField*> m_targets;
    Form* m_form;
    QLabel* m_title;
    QLabel* m_notice;
    QLabel* m_unknownNames;
    QLabel* m_conditions;
    QPushButton* m_save;
    QPushButton* m_approve;
};

} // namespace faultline
