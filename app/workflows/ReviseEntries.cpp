#include "workflows/ReviseEntries.h"

namespace faultline {

ReviseResult reviseEntries(const ReviseRequest& request)
{
    const QString author = authorIn(request.projectFolder);
    ReviseResult result{request.entries};
    for (Entry& entry : result.entries) {
        const qsizetype eventsBefore = entry.history().size();
        request.revise(entry, author);
        const bool isNew = entry.source.isEmpty();
        if (isNew || entry.history().size() > eventsBefore)
            result.written << EntryFileChange::of(entry);
    }
    writeEntryFiles(request.projectFolder, result.written);
    return result;
}

} // namespace faultline
