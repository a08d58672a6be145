#include "cli/Command.h"
#include "investigation/exports/EvidenceText.h"
#include "reports/Import.h"
#include "support/Tr.h"

namespace faultline {
namespace {

ExitStatus inspect(const Invocation& invocation)
{
    invocation.checkFormat();
    if (invocation.operands().isEmpty())
        throw UsageError(Tr::tr("Name at least one report."));
    const Evidence evidence = importReports(invocation.operands(), Task());
    invocation.warn(evidence.warnings);
    invocation.print(evidenceAsJson(evidence), evidenceAsText(evidence));
    return Answered;
}

} // namespace

Command inspectCommand()
{
    return {"inspect",
            Tr::tr("REPORT..."),
            Tr::tr("Say what the reports hold, without ranking."),
            {formatOption()},
            inspect};
}

} // namespace faultline
