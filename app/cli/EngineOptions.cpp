#include "cli/EngineOptions.h"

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
    return {oneOf("level", Tr::tr("level"), levelIds()), oneOf("engine", Tr::tr("engine"), engineIds()),
            oneOf("formula", Tr::tr("formula"), formulaIds())};
}

Choices choicesFrom(const Invocation& invocation)
{
    return {Engine(invocation.choice("engine", engineIds())), &formulas()[invocation.choice("formula", formulaIds())]};
}

Level levelFrom(const Invocation& invocation)
{
    return Level(invocation.choice("level", levelIds()));
}

} // namespace faultline
