#include "cli/Cli.h"

#include "cli/Manuals.h"
#include "platform/Caches.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QList<Command> allCommands();

ExitStatus printManual(const Invocation& invocation)
{
    static const QMap<QString, QString (*)(const QList<Command>&)> writers = {
        {"man", manPage}, {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}};
    const auto write = writers.value(invocation.operands().join(' '));
    if (!write)
        throw UsageError(Tr::tr("Name one of %1.").arg(writers.keys().join(", ")));
    invocation.printVerbatim(write(allCommands()));
    return Answered;
}

QList<Command> allCommands()
{
    const Command manual = {
        "manual", "man|bash|zsh|fish", Tr::tr("Print the man page, or completion for a shell."), {}, printManual};
    return {locateCommand(),    inspectCommand(),
            collectCommand(),   memoryCommand(),
            confirmCommand(),   learnCommand(),
            summarizeCommand(), mcpCommand(),
            homeworkCommand(),  markCommand(),
            trainCommand(),     mineCommand(),
            evaluateCommand(),  manual};
}

QString overview(const QList<Command>& commands)
{
    QString text = Tr::tr("Usage: faultline-cli COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + command.name.leftJustified(11) + command.description + '\n';
    return text + '\n' + Tr::tr("faultline-cli COMMAND --help lists a command's options.") + '\n';
}

int runCommand(const Command& command, const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.description);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    const Invocation invocation(parser, out, err);
    try {
        if (!parser.parse(arguments))
            throw UsageError(parser.errorText());
        if (!parser.isSet("help")) {
            pruneCaches();
            return command.run(invocation);
        }
        out << Tr::tr("Usage: faultline-cli %1 %2 [options]").arg(command.name, command.operands) << '\n'
            << parser.helpText().section('\n', 1);
        return Answered;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::Usage) {
            invocation.tell(error.message() + ' ' + Tr::tr("See faultline-cli %1 --help.").arg(command.name));
            return BadUsage;
        }
        invocation.tell(Tr::tr("Error: %1").arg(error.message()));
    } catch (const std::bad_alloc&) {
        invocation.tell(Tr::tr("Error: %1").arg(currentError().message()));
    }
    return NoAnswer;
}

int dispatch(const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    const QList<Command> commands = allCommands();
    const QString name = arguments.value(0);
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return runCommand(*command, arguments, out, err);
    if (name == "--version") {
        out << "faultline-cli " << QCoreApplication::applicationVersion() << '\n';
        return Answered;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        out << overview(commands);
        return Answered;
    }
    if (!name.isEmpty())
        err << Tr::tr("There is no command \"%1\".").arg(name) << '\n';
    err << overview(commands);
    return BadUsage;
}

} // namespace

int runCli(const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    const int status = dispatch(arguments, out, err);
    out.flush();
    if (out.status() == QTextStream::Ok)
        return status;
    err << Tr::tr("Error: %1").arg(Tr::tr("The output could not be written. The disk may be full.")) << '\n';
    return NoAnswer;
}

} // namespace faultline
