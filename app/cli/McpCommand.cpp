#include "cli/Command.h"
#include "cli/RunOptions.h"
#include "cli/mcp/Server.h"
#include "platform/Interrupts.h"
#include "platform/ProtocolStreams.h"
#include "support/Tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace faultline {
namespace {

/// How soon a signal is noticed, and progress that was held back is sent.
constexpr std::chrono::milliseconds pollInterval(100);
/// After the end of input, for the answers that need no test run. A script that pipes its requests in still gets them.
constexpr std::chrono::seconds lastAnswersTime(20);

void serveUntilInputEnds(const mcp::ServedProject& project, const Task& session)
{
    ProtocolStreams streams;
    mcp::Server server(project, mcp::allTools(), [&](const QByteArray& line) { streams.write(line); });
    const auto isHeard = [&] { return !session.isCancelled() && !streams.hasOutputEnded(); };
    while (isHeard() && !streams.hasInputEnded()) {
        server.receive(streams.read(pollInterval));
        server.sendProgress();
    }
    server.endInput();
    const QDeadlineTimer deadline(lastAnswersTime);
    while (isHeard() && (server.isBusy() || streams.unwrittenBytes() > 0) && !deadline.hasExpired())
        streams.read(pollInterval);
}

ExitStatus serveMcp(const Invocation& invocation)
{
    if (!invocation.operands().isEmpty())
        throw UsageError(
            Tr::tr("\"%1\" is not understood. The project's folder goes in --project.").arg(invocation.operands()[0]));
    const mcp::ServedProject project{QFileInfo(invocation.projectFolder()).canonicalFilePath(), sandboxFrom(invocation),
                                     invocation.has("fetch")};
    invocation.tell(Tr::tr("Serving %1 over MCP, until standard input ends.").arg(project.folder));
    const Task session;
    runInterruptibly(session, [&] { serveUntilInputEnds(project, session); });
    return Answered;
}

} // namespace

Command mcpCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"fetch", Tr::tr("Let a test run download a helper such as coverage.py into Faultline's cache.")},
    };
    return {"mcp",
            {},
            Tr::tr("Serve a coding assistant over MCP, on standard input and output."),
            options + sandboxOptions(),
            serveMcp};
}

} // namespace faultline
