#include "cli/EngineOptions.h"

#include "cli/ModelOptions.h"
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
         Tr::tr("stages"), stageIds().join(',')}};
    return options + modelOptions();
}

Choices choicesFrom(const Invocation& invocation)
{
    Choices choices{Engine(invocation.choice("engine", engineIds())),
                    &formulas()[invocation.choice("formula", formulaIds())]};
    if (choices.engine != Engine::Spectrum && choices.formula != &formulas().front())
        invocation.warn(
            {{Tr::tr("The built-in engine has its own way to weigh coverage. Add --engine spectrum to rank by %1.")
                  .arg(choices.formula->name)}});
    if (choices.engine != Engine::Memfl && namesModel(invocation))
        invocation.warnOf({Tr::tr("This engine uses no model. Add --engine memfl to use one.")});
    const QList<int> stages = invocation.choices("stages", stageIds());
    for (const Stage stage : allStages)
        choices.asksModel[size_t(stage)] = stages.contains(int(stage));
    if (invocation.has("ranker"))
        choices.ranker = Ranker::load(invocation.value("ranker"));
    return choices;
}

} // namespace faultline
