#include "collect/RunPlan.h"

#include "collect/Runner.h"
#include "support/Application.h"
#include "support/Folders.h"
#include "support/Settings.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QSettings>

namespace faultline {
namespace {

template <typename Visitor>
void forEachField(auto& plan, Visitor visit)
{
    visit("runner", plan.runner);
    visit("command", plan.command);
    visit("listCommand", plan.listCommand);
    visit("reportPath", plan.reportPath);
    visit("secondsPerTest", plan.secondsPerTest);
    visit("budgetSeconds", plan.budgetSeconds);
    visit("reruns", plan.reruns);
    visit("mayFetch", plan.mayFetch);
}

} // namespace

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
    QStringList folders;
    for (const QString& path :
         ProjectFiles(projectFolder, task)
             .matching(
                 R"(^(?:[^/]+/){1,2}(?:pom\.xml|build\.gradle(?:\.kts)?|go\.mod|package\.json|CMakeLists\.txt)$)"))
        folders << folderOf(path);
    folders.removeDuplicates();
    const QString cause = Tr::tr("No tests that Faultline can run were found in %1. It knows pytest, unittest, Maven, "
                                 "Gradle, CMake, Go, Jest and Vitest, and takes a command of yours for anything else.")
                              .arg(QDir(projectFolder).absolutePath());
    return folders.isEmpty()
               ? cause
               : cause + ' ' + Tr::tr("These folders have builds of their own: %1.").arg(firstFew(folders));
}

std::optional<RunPlan> rememberedPlan(const QString& projectFolder)
{
    QSettings settings;
    settings.beginGroup(settingsGroupOf(projectFolder) + "/run");
    RunPlan plan{QFileInfo(projectFolder).canonicalFilePath()};
    forEachField(plan, readingFrom(settings));
    return runnerWithId(plan.runner) ? std::optional(plan) : std::nullopt;
}

void rememberPlan(const RunPlan& plan)
{
    QSettings settings;
    settings.beginGroup(settingsGroupOf(plan.projectFolder) + "/run");
    forEachField(plan, writingTo(settings));
}

} // namespace faultline
