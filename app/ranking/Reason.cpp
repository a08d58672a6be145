#include "ranking/Reason.h"

#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

void Reason::markAsOfMethod()
{
    methodsText = std::exchange(text, Tr::tr("Its method: %1").arg(text));
}

QString describeTests(const Counts& counts)
{
    QString failing = Tr::tr("%1 of %2 failing tests").arg(grouped(counts.failingRuns), grouped(counts.failing));
    if (counts.failingRuns == 0)
        failing = Tr::tr("no failing test");
    else if (counts.failing == 1)
        failing = Tr::tr("the failing test");
    else if (counts.failingRuns == 2 && counts.failing == 2)
        failing = Tr::tr("both failing tests");
    else if (counts.failingRuns == counts.failing)
        failing = Tr::tr("all %1 failing tests").arg(grouped(counts.failing));
    if (counts.passing == 0)
        return failing;
    if (counts.passingRuns == 0)
        return Tr::tr("%1 and none of %2 passing").arg(failing, grouped(counts.passing));
    return Tr::tr("%1 and %2 of %3 passing").arg(failing, grouped(counts.passingRuns), grouped(counts.passing));
}

QString describeRuns(const Counts& counts)
{
    return Tr::tr("Run by %1").arg(describeTests(counts));
}

Link linkTo(const Location& location)
{
    return {fileNameOf(location.file) + ':' + QString::number(location.line), location};
}

} // namespace faultline
