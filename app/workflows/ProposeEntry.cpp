#include "workflows/ProposeEntry.h"

#include "memory/AssistantOrigin.h"
#include "memory/Entries.h"
#include "memory/EntryWarnings.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <algorithm>

namespace faultline {

ProposalResult proposeEntry(const ProposalRequest& request, const Task& task)
{
    QList<Entry> entries = Entries::read(request.projectFolder).list;
    const QString gist = gistOf(request.advice);
    for (const Entry& entry : std::as_const(entries)) {
        if (gistOf(entry.advice) == gist || gistOf(entry.latest()) == gist)
            return {entry};
    }
    const auto waiting = std::ranges::count_if(
        entries, [](const Entry& entry) { return entry.awaitsReview() && isFromAssistant(entry.origin); });
    if (waiting >= ProposalRequest::mostWaiting)
        throw Error(ErrorCode::TooLarge,
                    Tr::tr("Assistants' entries that await review: %1. A person must review some before more can be "
                           "proposed.")
                        .arg(waiting));
    const Entry entry = Entry::propose(request.advice, originOfAssistant(request.client, request.reason));
    const EntryFileChange change = EntryFileChange::of(entry);
    const QStringList flags = warningsAbout(entries << entry, SourceIndex(request.projectFolder, task), task)[entry.id];
    task.throwIfCancelled();
    writeEntryFiles(request.projectFolder, {change});
    return {entry, true, flags};
}

} // namespace faultline
