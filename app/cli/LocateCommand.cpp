#include "cli/EngineOptions.h"
#include "investigation/Export.h"
#include "support/Tr.h"

namespace faultline {
namespace {

ExitStatus locate(const Invocation& invocation)
{
    const bool json = invocation.wantsJson();
    const Level level = levelFrom(invocation);
    const int top = invocation.number("top", 0);
    const Choices choices = choicesFrom(invocation);

    const Task task;
    Investigation investigation(importBug(invocation.value("project"), invocation.operands(), task), choices);
    investigation.run(Stage::Confirmation, task);
    invocation.warn(investigation.bug().evidence().warnings);

    const QString whyNone = investigation.whyNoSuspects();
    if (!whyNone.isEmpty() && !investigation.isPassingRun())
        throw Error(whyNone);
    const std::vector<Suspect> suspects = investigation.confirmation()->suspects(level, top, task);
    if (json)
        invocation.print(suspectsAsJson(investigation, suspects));
    else
        invocation.print(suspectsAsText(investigation, suspects));
    return Answered;
}

} // namespace

Command locateCommand()
{
    const QList<QCommandLineOption> options = {
        {"project", Tr::tr("The project's folder; by default the current one."), Tr::tr("folder"), "."},
        {"top", Tr::tr("How many suspects to list: 10 by default, 0 for all."), Tr::tr("count"), "10"},
        formatOption(),
    };
    return {"locate", Tr::tr("[REPORT...]"), Tr::tr("Rank the code that may hold the bug."), options + engineOptions(),
            locate};
}

} // namespace faultline
