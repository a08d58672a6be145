#pragma once

#include "session/WriteQueue.h"
#include "source/FileEdit.h"

namespace faultline {

class InvestigationDocument;
class WorkStatus;

/// Writes the open investigation's best fix to the user's files, and takes it back.
class FixController : public QObject {
    Q_OBJECT

public:
    FixController(InvestigationDocument& document, WorkStatus& status);

    bool canApply() const;
    /// Until another investigation is opened.
    bool isApplied() const { return !m_undoing.isEmpty(); }
    void apply();
    void undo();

Q_SIGNALS:
    void applied();
    void undone();

private:
    void write(const QList<FileEdit>& edits, bool isUndo);

    InvestigationDocument& m_document;
    QList<FileEdit> m_undoing;
    /// Tells the end of a write for an investigation that is no longer open.
    int m_opening = 0;
    WriteQueue m_queue;
};

} // namespace faultline
