#include "collect/RunPlan.h"

#include "collect/Runner.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {

QList<RunPlan> detectPlans(const QString& projectFolder, const Task& task)
{
    const ProjectFiles files(projectFolder, task);
    std::vector<std::pair<qsizetype, RunPlan>> found;
    for (const Runner& runner : runners()) {
        if (const QString command = runner.detect(files); !command.isEmpty())
            found.emplace_back(files.matching(runner.sourcePattern).size(), RunPlan{files.folder, runner.id, command});
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& entry) { return entry.first; });
    QList<RunPlan> plans;
    for (const auto& entry : found)
        plans << entry.second;
    return plans;
}

QString whyNoPlan(const QString& projectFolder, const Task& task)
{
    QStringList titles;
    QStringList buildFiles;
    for (const Runner& runner : runners()) {
        buildFiles << runner.buildFiles;
        if (!runner.takesAnyCommand)
            titles << runner.title;
    }
    QStringList folders;
    for (const QString& path : ProjectFiles(projectFolder, task).matching("^(?:[^/]+/){1,2}[^/]+$")) {
        if (buildFiles.contains(fileNameOf(path)))
            folders << folderOf(path);
    }
    folders.removeDuplicates();
    const QString lastTitle = titles.takeLast();
    const QString cause = Tr::tr("No tests that Faultline can run were found in %1. It knows %2 and %3, and takes a "
                                 "command of yours for anything else.")
                              .arg(QDir(projectFolder).absolutePath(), titles.join(", "), lastTitle);
    return folders.isEmpty()
               ? cause
               : cause + ' ' + Tr::tr("These folders have builds of their own: %1.").arg(firstFew(folders));
}

} // namespace faultline
