#include "cli/Manuals.h"

#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {

namespace {

QString flagOf(const QCommandLineOption& option)
{
    return "--" + option.names().last();
}

/// The words that may follow a command such as `memory`, which its usage lists as "list|show".
QStringList actionsOf(const Command& command)
{
    static const QRegularExpression actions(R"(\A[a-z]+(?:\|[a-z]+)+)");
    return actions.match(command.operands).captured().split('|', Qt::SkipEmptyParts);
}

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\n', ' ') + '\n';
}

QString singleQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

} // namespace

QString manPage(const QList<Command>& commands)
{
    QString page = ".TH FAULTLINE-CLI 1 \"\" \"Faultline " + QCoreApplication::applicationVersion() +
                   "\"\n.nh\n.ad l\n.SH NAME\nfaultline\\-cli \\- " +
                   Tr::tr("show where the bug behind failing tests probably is") + "\n.SH SYNOPSIS\n" +
                   roff(Tr::tr("Usage: faultline-cli COMMAND [options]")) + ".SH COMMANDS\n";
    for (const Command& command : commands) {
        page += ".SS\n" + roff(command.name + ' ' + command.operands) + roff(command.description);
        for (const QCommandLineOption& option : command.options)
            page += ".TP\n.B " + roff(flagOf(option) + ' ' + option.valueName().toUpper()) + roff(option.description());
    }
    return page + ".SH EXIT STATUS\n" +
           roff(Tr::tr("0 if there is an answer, 1 if there is none, 2 if the command line is wrong, and 3 if prompts "
                       "await their replies.")) +
           ".SH SEE ALSO\n.BR faultline (1)\n";
}

QString bashCompletion(const QList<Command>& commands)
{
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        QStringList flags = {"--help"};
        for (const QCommandLineOption& option : command.options)
            flags << flagOf(option);
        names << command.name;
        cases += QString("    %1) flags='%2' actions='%3' ;;\n")
                     .arg(command.name, flags.join(' '), actionsOf(command).join(' '));
    }
    return QString(R"sh(_faultline_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} flags='--help --version' actions='' words=''
    case ${COMP_WORDS[1]} in
%1    esac
    ((COMP_CWORD == 1)) && words='%2'
    ((COMP_CWORD == 2)) && words=$actions
    [[ $word == -* ]] && words=$flags
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _faultline_cli faultline-cli
)sh")
        .arg(cases, names.join(' '));
}

QString zshCompletion(const QList<Command>& commands)
{
    static const QRegularExpression special(R"(([\[\]:\\]))");
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        names << singleQuoted(command.name + ':' + command.description);
        cases += command.name + ") _arguments";
        for (const QCommandLineOption& option : command.options)
            cases += " \\\n    " +
                     singleQuoted('*' + flagOf(option) + '[' + option.description().replace(special, R"(\\1)") + ']' +
                                  (option.valueName().isEmpty() ? "" : ": :_files"));
        if (const QStringList actions = actionsOf(command); !actions.isEmpty())
            cases += " '1: :(" + actions.join(' ') + ")'";
        cases += " '*: :_files' ;;\n";
    }
    return QString(R"sh(#compdef faultline-cli
local -a names=(%1)
if ((CURRENT == 2)); then
    _describe command names
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2esac
)sh")
        .arg(names.join("\n    "), cases);
}

QString fishCompletion(const QList<Command>& commands)
{
    QString script;
    for (const Command& command : commands) {
        script += "complete -c faultline-cli -f -n __fish_use_subcommand -a " + command.name + " -d " +
                  singleQuoted(command.description) + '\n';
        const QString within = "complete -c faultline-cli -n '__fish_seen_subcommand_from " + command.name + "' ";
        if (const QStringList actions = actionsOf(command); !actions.isEmpty())
            script += within + "-a '" + actions.join(' ') + "'\n";
        for (const QCommandLineOption& option : command.options)
            script += within + "-l " + option.names().last() + (option.valueName().isEmpty() ? " -d " : " -r -d ") +
                      singleQuoted(option.description()) + '\n';
    }
    return script;
}

} // namespace faultline
