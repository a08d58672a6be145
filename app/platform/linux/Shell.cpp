#include "platform/Shell.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QRegularExpression>

#include <span>
#include <wordexp.h>

namespace faultline {
namespace {

/// `quote` is the one that is open at the variable's place, if any.
QString referenceTo(const QString& variable, QChar quote)
{
    const QString reference = "${" + variable + '}';
    if (quote == '"')
        return reference;
    if (quote == '\'')
        return "'\"" + reference + "\"'";
    return '"' + reference + '"';
}

} // namespace

QStringList splitCommand(const QString& command)
{
    wordexp_t expansion;
    if (::wordexp(command.trimmed().toUtf8().constData(), &expansion, WRDE_NOCMD) != 0)
        throw Error(
            ErrorCode::BadRequest,
            Tr::tr("The command has an open quote, or something that only a shell understands: %1").arg(command));
    QStringList words;
    for (const char* word : std::span(expansion.we_wordv, expansion.we_wordc))
        words << QString::fromUtf8(word);
    ::wordfree(&expansion);
    return words;
}

ParsedCommand parseCommand(const QString& command)
{
    static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
    ParsedCommand parsed{.words = splitCommand(command)};
    for (QStringList& words = parsed.words; !words.isEmpty() && assignment.match(words[0]).hasMatch();
         words.removeFirst())
        parsed.variables.insert(words[0].section('=', 0, 0), words[0].section('=', 1));
    return parsed;
}

QString joinCommand(const QStringList& words)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

QStringList shellCommand(const QString& script)
{
    return {"sh", "-c", script};
}

bool shellCouldNotStart(const ProcessResult& ended)
{
    return ended.status == 126 || ended.status == 127;
}

QString withVariables(const QString& script, const QMap<QString, QString>& variables)
{
    const QStringList placeholders = variables.keys();
    QString result;
    QChar quote;
    for (qsizetype index = 0; index < script.size(); ++index) {
        const QStringView rest = QStringView(script).mid(index);
        const auto placeholder =
            std::ranges::find_if(placeholders, [&](const QString& text) { return rest.startsWith(text); });
        if (placeholder != placeholders.end()) {
            result += referenceTo(variables[*placeholder], quote);
            index += placeholder->size() - 1;
            continue;
        }
        result += script[index];
        if (script[index] == '\\' && quote != '\'')
            result += script.mid(++index, 1);
        else if (script[index] == quote)
            quote = {};
        else if (quote.isNull() && (script[index] == '"' || script[index] == '\''))
            quote = script[index];
    }
    return result;
}

} // namespace faultline
