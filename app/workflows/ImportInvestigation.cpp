#include "workflows/ImportInvestigation.h"

#include "bug/ImportBug.h"
#include "investigation/RecallMemory.h"
#include "investigation/saving/SavedFile.h"
#include "ranking/Ranker.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QFile>
#include <QTemporaryDir>

#include <future>

namespace faultline {
namespace {

ImportResult importSavedFile(const ImportRequest& request, const Task& task)
{
    OpenedInvestigation opened = openSavedFile(*std::ranges::find_if(request.reports, isSavedFile), task);
    StageInputs inputs = opened.investigation.inputs();
    if (request.replacesSavedEngine)
        inputs.settings = request.settings;
    inputs.settings.ranker = request.settings.ranker;
    if (!request.usesMemory)
        inputs.memory.approved.clear();
    opened.investigation.setInputs(inputs);
    return {opened};
}

QString writePastedText(const QString& text, const QTemporaryDir& folder)
{
    QFile file(folder.filePath(Tr::tr("pasted text")));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        throw cannotWrite(file.fileName(), file.errorString());
    return file.fileName();
}

ImportResult importFromProject(const ImportRequest& request, const Task& task)
{
    // While the first report is read, the other cores are idle.
    const auto loadingRanker = std::async(std::launch::async, Ranker::shipped);
    QStringList reports = request.reports;
    std::optional<QTemporaryDir> scratch;
    if (!request.pastedText.trimmed().isEmpty())
        reports << writePastedText(request.pastedText, scratch.emplace());
    const std::shared_ptr<const Bug> bug = importBug(request.projectFolder, reports, task);

    StageInputs inputs{.settings = request.settings, .changes = changedLinesOf(*bug, request.since, task)};
    QStringList warnings;
    if (!inputs.changes.problem.isEmpty())
        warnings << inputs.changes.problem;
    if (request.usesMemory)
        inputs.memory = recallMemory(*bug, warnings);
    return {{Investigation(bug, inputs)}, warnings};
}

} // namespace

bool ImportRequest::opensSavedFile() const
{
    return std::ranges::any_of(reports, isSavedFile);
}

ImportResult importInvestigation(const ImportRequest& request, const Task& task)
{
    return request.opensSavedFile() ? importSavedFile(request, task) : importFromProject(request, task);
}

} // namespace faultline
