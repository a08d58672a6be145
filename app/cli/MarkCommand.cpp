#include "cli/Command.h"
#include "support/Files.h"
#include "support/Tr.h"
#include "workflows/MarkHandIns.h"

namespace faultline {
namespace {

ExitStatus mark(const Invocation& invocation)
{
    if (invocation.operands().size() != 2)
        throw UsageError(Tr::tr("Name the answer key, and then the folder or archive of hand-ins."));
    const QString path = invocation.has("out") ? invocation.outputFile("out") : QString();
    const Marks marks = markHandIns(invocation.operands()[0], invocation.operands()[1], invocation.progress());
    if (path.isEmpty())
        invocation.printVerbatim(marks.csv);
    else
        writeAtomically(path, marks.csv.toUtf8());
    invocation.warnOf(marks.unread);
    invocation.tell(marks.summary());
    return marks.results.isEmpty() ? NoAnswer : Answered;
}

} // namespace

Command markCommand()
{
    return {"mark",
            Tr::tr("KEY HAND-INS"),
            Tr::tr("Turn a folder or archive of hand-ins into a CSV of marks."),
            {{"out", Tr::tr("Write the CSV to this file instead of printing it."), Tr::tr("file")}},
            mark};
}

} // namespace faultline
