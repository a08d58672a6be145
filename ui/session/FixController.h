#pragma once

#include "common/Pause.h"
#include "session/WriteQueue.h"
#include "source/FileEdit.h"

#include <QFileSystemWatcher>

namespace faultline {

class InvestigationDocument;
class WorkStatus;

/// Writes the open investigation's best fix to the user's files, and takes it back.
class FixController : public QObject {
    Q_OBJECT

public:
    FixController(InvestigationDocument& document, WorkStatus& status);

    bool canApply() const;
    /// Until its files are changed again, or another investigation is opened.
    bool isApplied() const { return !m_undoing.isEmpty(); }
    void apply();
    void undo();

Q_SIGNALS:
    void applied();
    void undone();
    /// Something else has changed the files since, so the fix can no longer be undone.
    void overwritten();

private:
    void write(const QList<FileEdit>& edits, bool isUndo);
    void checkFiles();

    InvestigationDocument& m_document;
    QList<FileEdit> m_undoing;
    /// Tells the end of a write for an investigation that is no longer open.
    int m_opening = 0;
    QFileSystemWatcher m_watcher;
    Pause m_pause{200};
    WriteQueue m_queue;
};

} // namespace faultline
