#include "llm/Provider.h"
#include "platform/Process.h"
#include "platform/ScratchFolder.h"
#include "platform/Shell.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qint64 maxCommandReplyBytes = 1 << 20;

/// Gives each prompt to an assistant's command line, on its standard input, and takes its output for the reply.
class CommandProvider : public Provider {
public:
    using Provider::Provider;

    Capacity capacity(const Task&) override
    {
        return {profile().contextTokens ? profile().contextTokens : 32768, std::max(1, profile().concurrency),
                profile().usesCache ? "command\n" + profile().destination() : QString()};
    }

    ModelReply complete(const ModelRequest& request, const Listener& listener, const Task& task) override
    try {
        const ScratchFolder scratch;
        const ParsedCommand command = parseCommand(profile().endpoint);
        // An assistant reads the instructions and the files of the folder that it starts in, so that is an empty one.
        Launch launch{.command = command.words,
                      .folder = scratch.path() + "/empty",
                      .environment = command.variables,
                      .seconds = profile().timeoutSeconds,
                      .outputFile = scratch.path() + "/reply",
                      .inputFile = scratch.path() + "/prompt"};
        if (launch.command.first().contains('/'))
            launch.command.first() = QDir().absoluteFilePath(launch.command.first());
        launch.isOverdue = [file = launch.outputFile] { return QFileInfo(file).size() > maxCommandReplyBytes; };
        QDir().mkdir(launch.folder);
        writeAtomically(launch.inputFile, (request.text() + '\n').toUtf8());
        const ProcessResult ended = runProcess(launch, task);
        const QString program = command.words.first();
        if (!ended.wasStarted)
            throw ModelError(Tr::tr("%1 cannot be started. Install it, or give its whole path.").arg(program));
        if (launch.isOverdue())
            throw ModelError(Tr::tr("%1 printed more than 1 MB for one reply. Check the command.").arg(program));
        if (ended.timedOut)
            throw ModelError(Tr::tr("%1 gave no whole reply within %2 s. Allow more time, or choose a faster model.")
                                 .arg(program, grouped(launch.seconds)));
        const ModelReply reply{
            withoutControlCodes(readText(launch.outputFile, maxCommandReplyBytes)), {}, ModelReply::Complete};
        if (!ended.succeeded())
            throw ModelError(
                Tr::tr("%1 ended with status %2 (%3). Run it in a terminal, to see whether you are logged in.")
                    .arg(program, QString::number(ended.status),
                         elided(withoutControlCodes((reply.text + ' ' + ended.output).right(300)), 300)));
        listener(reply, true);
        return reply;
    } catch (const Error& error) {
        throw ModelError(error.message());
    }
};

} // namespace

std::shared_ptr<Provider> makeCommandProvider(const Profile& profile)
{
    return std::make_shared<CommandProvider>(profile);
}

} // namespace faultline
