#include "collect/RememberedPlans.h"

#include "collect/Runner.h"
#include "platform/Caches.h"
#include "support/Application.h"
#include "support/Settings.h"
#include "support/Text.h"

#include <QFileInfo>

namespace faultline {
namespace {

void visitCommand(auto& plan, auto visit)
{
    visit("runner", plan.runner);
    visit("command", plan.command);
    visit("listCommand", plan.listCommand);
    visit("reportPath", plan.reportPath);
}

void visitCommandAndLimits(auto& plan, auto visit)
{
    visitCommand(plan, visit);
    visit("secondsPerTest", plan.secondsPerTest);
    visit("budgetSeconds", plan.budgetSeconds);
    visit("reruns", plan.reruns);
    visit("mayFetch", plan.mayFetch);
}

QString groupOfPlan(const QString& projectFolder)
{
    return settingsGroupOf(projectFolder) + "/run";
}

QString commandsFileOf(const QString& projectFolder)
{
    return makeCacheOfProject(projectFolder) + "/commands-1.ini";
}

QString groupOfCommand(const QString& outputFolder)
{
    return fingerprintOf(QFileInfo(outputFolder).canonicalFilePath().toUtf8());
}

std::optional<RunPlan> ifRunnerIsKnown(const RunPlan& plan)
{
    return runnerWithId(plan.runner) ? std::optional(plan) : std::nullopt;
}

} // namespace

std::optional<RunPlan> rememberedPlan(const QString& projectFolder)
{
    QSettings settings;
    settings.beginGroup(groupOfPlan(projectFolder));
    RunPlan plan{QFileInfo(projectFolder).canonicalFilePath()};
    visitCommandAndLimits(plan, readingFrom(settings));
    return ifRunnerIsKnown(plan);
}

void rememberPlan(const RunPlan& plan)
{
    QSettings settings;
    settings.beginGroup(groupOfPlan(plan.projectFolder));
    visitCommandAndLimits(plan, writingTo(settings));
}

void forgetPlan(const QString& projectFolder)
{
    QSettings().remove(groupOfPlan(projectFolder));
}

void rememberCommand(const RunPlan& plan, const QString& outputFolder)
{
    QSettings settings(commandsFileOf(plan.projectFolder), QSettings::IniFormat);
    settings.beginGroup(groupOfCommand(outputFolder));
    visitCommand(plan, writingTo(settings));
}

std::optional<RunPlan> planThatWrote(const QString& projectFolder, const QString& reports)
{
    QSettings settings(commandsFileOf(projectFolder), QSettings::IniFormat);
    const QFileInfo place(reports);
    settings.beginGroup(groupOfCommand(place.isDir() ? reports : place.path()));
    RunPlan plan{QFileInfo(projectFolder).canonicalFilePath()};
    visitCommand(plan, readingFrom(settings));
    return ifRunnerIsKnown(plan);
}

} // namespace faultline
