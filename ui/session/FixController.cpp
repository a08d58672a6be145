#include "session/FixController.h"

#include "investigation/saving/ReceivedFolder.h"
#include "session/InvestigationDocument.h"
#include "session/WorkStatus.h"
#include "stages/pinpoint/Clues.h"
#include "workflows/ApplyFix.h"

namespace faultline {

FixController::FixController(InvestigationDocument& document, WorkStatus& status) : m_document(document)
{
    connect(&m_queue, &WriteQueue::failed, &status, &WorkStatus::failed);
    connect(&document, &InvestigationDocument::aboutToOpen, this, [this] {
        ++m_opening;
        m_undoing.clear();
    });
    // An editor saves in several steps.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &FixController::checkFiles);
}

void FixController::checkFiles()
{
    if (!isApplied())
        return;
    for (const FileEdit& edit : std::as_const(m_undoing))
        m_watcher.addPath(m_document.projectFolder() + '/' + edit.path);
    m_queue.add([edits = m_undoing, folder = m_document.projectFolder()] { return editsFit(edits, folder); },
                [this, opening = m_opening](bool areAsWritten) {
                    if (areAsWritten || opening != m_opening)
                        return;
                    m_undoing.clear();
                    m_document.setMendedTests({});
                    Q_EMIT overwritten();
                });
}

bool FixController::canApply() const
{
    const Clues* clues = m_document.investigation() ? m_document.investigation()->clues() : nullptr;
    return clues && !clues->fixes.isEmpty() && !isApplied() && !isReceived(m_document.projectFolder());
}

void FixController::apply()
{
    if (canApply())
        write(m_document.investigation()->clues()->fixes.first().edits, false);
}

void FixController::undo()
{
    if (isApplied())
        write(m_undoing, true);
}

void FixController::write(const QList<FileEdit>& edits, bool isUndo)
{
    if (!m_queue.isIdle())
        return;
    m_queue.add([request = ApplyRequest{m_document.projectFolder(), edits}] { return applyFix(request); },
                [this, isUndo, opening = m_opening](const ApplyResult& result) {
                    if (opening != m_opening)
                        return;
                    m_document.setMendedTests({});
                    m_undoing = isUndo ? QList<FileEdit>() : result.undoing;
                    checkFiles();
                    if (isUndo)
                        Q_EMIT undone();
                    else
                        Q_EMIT applied();
                });
}

} // namespace faultline
