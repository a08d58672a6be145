#include "bug/ImportBug.h"

#include "bug/LatestRun.h"
#include "reports/Import.h"
#include "source/CompiledCode.h"
#include "source/CoveragePaths.h"
#include "source/FitToSource.h"
#include "source/MovedLines.h"
#include "source/Packages.h"
#include "source/ReadAhead.h"
#include "source/ThrownLines.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QFileInfo>

namespace faultline {

std::shared_ptr<const Bug> importBug(const QString& projectFolder, QStringList reports, const Task& task,
                                     std::shared_ptr<const SourceTree> tree)
{
    existingProjectFolder(projectFolder);
    task.report(Tr::tr("Listing the project's files"));
    QList<Warning> leftOut;
    if (reports.isEmpty()) {
        const LatestRun run = findLatestRun(projectFolder, task);
        reports = run.paths();
        leftOut = run.warnings();
    }

    if (!tree)
        tree = std::make_shared<const DiskTree>(projectFolder, task);
    auto sources = std::make_shared<const SourceIndex>(std::move(tree), rememberedPaths(projectFolder));
    std::optional<ReadAhead> ahead(*sources);
    Packages packages(projectFolder);
    const ImportHooks hooks = {
        [&](const QString& report) { return packages.of(report); },
        [&](const QString& path, const QString& report) { return packages.place(path, report, *sources); },
        [&](const QStringList& files) { ahead->offer(files); }};
    Evidence evidence = importReports(reports, task, hooks);
    evidence.warnings = leftOut + evidence.warnings;
    matchCoveragePaths(evidence, *sources);
    fitToSource(evidence, *sources, task);
    ahead.reset();
    mapCompiledCode(evidence, *sources);
    if (evidence.hasPerTestCoverage() && std::ranges::count(evidence.reports, QString("JaCoCo"), &ReportRead::format))
        addThrownLines(evidence, *sources);
    return std::make_shared<const Bug>(std::move(evidence), std::move(sources), task);
}

ChangedLines changedLinesOf(const Bug& bug, const QString& base, const Task& task)
{
    ChangedLines changes = findChangedLines(bug.sources(), bug.lines().files(), base, task);
    dropLinesNewerThanRun(changes, bug.evidence());
    return changes;
}

} // namespace faultline
