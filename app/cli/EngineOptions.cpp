#include "cli/EngineOptions.h"

#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "ranking/Ranker.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QStringList formulaIds()
{
    QStringList ids;
    for (const Formula& formula : formulas())
        ids << formula.id;
    return ids;
}

QCommandLineOption oneOf(const QString& name, const QString& valueName, const QStringList& ids)
{
    return {name, Tr::tr("%1 (the default), %2.").arg(ids.first(), ids.mid(1).join(", ")), valueName, ids.first()};
}

} // namespace

QList<QCommandLineOption> engineOptions()
{
    const QList<QCommandLineOption> options = {
        oneOf("level", Tr::tr("level"), levelIds()),
        oneOf("engine", Tr::tr("engine"), engineIds()),
        oneOf("formula", Tr::tr("formula"), formulaIds()),
        {"ranker", Tr::tr("For the built-in engine: a ranker that `train` wrote."), Tr::tr("file")},
        {"stages",
         Tr::tr("For memfl: the stages at which the model is asked, separated by commas; by default %1.")
             .arg(stageIds().join(',')),
         Tr::tr("stages"), stageIds().join(',')},
        {"runs", Tr::tr("For agent: how many runs vote; %1 by default.").arg(AgentLimits().runs), Tr::tr("count"),
         QString::number(AgentLimits().runs)},
        {"steps", Tr::tr("For agent: the most requests in a run; %1 by default.").arg(AgentLimits().steps),
         Tr::tr("count"), QString::number(AgentLimits().steps)}};
    return options + modelOptions() + pinpointOptions();
}

EngineSettings engineSettingsFrom(const Invocation& invocation)
{
    EngineSettings settings{Engine(invocation.choice("engine", engineIds())),
                            &formulas()[invocation.choice("formula", formulaIds())]};
    // Nobody names these two without meaning to use them.
    if (!invocation.has("engine") && QStringList{"exchange", "command"}.contains(invocation.value("provider")) &&
        !techniquesFrom(invocation).asksModel())
        settings.engine = Engine::Direct;
    if (settings.engine != Engine::Spectrum && settings.formula != &formulas().front())
        invocation.warn(
            {{Tr::tr("The built-in engine has its own way to weigh coverage. Add --engine spectrum to rank by %1.")
                  .arg(settings.formula->name)}});
    if (!usesModel(settings.engine) && !techniquesFrom(invocation).asksModel() && namesModel(invocation))
        invocation.warnOf({Tr::tr("This engine uses no model. Add --engine memfl or --engine direct to use one.")});
    const QList<int> stages = invocation.choices("stages", stageIds());
    for (const Stage stage : allStages)
        settings.asksModel[size_t(stage)] = stages.contains(int(stage));
    settings.agent = {std::min(invocation.number("runs", 1), 50), std::min(invocation.number("steps", 1), 50)};
    if (invocation.has("ranker"))
        settings.ranker = Ranker::load(invocation.value("ranker"));
    return settings;
}

} // namespace faultline
