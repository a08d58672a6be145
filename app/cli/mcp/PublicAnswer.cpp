#include "cli/mcp/PublicAnswer.h"

#include "cli/mcp/Messages.h"
#include "evidence/SecretMask.h"
#include "git/IgnoreRules.h"
#include "source/IgnoredTextFilter.h"
#include "support/Folders.h"
#include "support/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline::mcp {
namespace {

/// The project's files that the text names, as a stack trace or a compiler would.
QStringList filesNamedIn(const QString& text, const SourceIndex& sources)
{
    static const QRegularExpression fileName(R"([\w.+-]*\.\w+)", QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : fileName.globalMatch(text))
        names << match.captured();
    QStringList paths = sources.paths();
    paths.removeIf([&](const QString& path) { return !names.contains(fileNameOf(path)); });
    return paths;
}

class AnswerCleaner {
public:
    AnswerCleaner(const SourceIndex& sources, const QStringList& paths, const Task& task)
        : m_ignored(sources, paths, task)
    {
    }

    QString cleaned(const QString& text) const
    {
        return m_secrets.masked(m_ignored.removedFrom(withoutControlCodes(text)));
    }

    QJsonObject cleaned(QJsonObject json) const
    {
        // A mark in one of these would leave a name that cannot be looked up, or a patch that does not apply.
        static const QSet<QString> verbatim = {"file",  "function", "name", "id",      "commit", "kind", "faults",
                                               "taken", "code",     "diff", "undoing", "repair", "fix"};
        for (auto field = json.begin(); field != json.end(); ++field) {
            if (!verbatim.contains(field.key()))
                *field = cleanedValue(*field);
        }
        return json;
    }

private:
    QJsonValue cleanedValue(const QJsonValue& value) const
    {
        if (value.isObject())
            return cleaned(value.toObject());
        if (!value.isArray())
            return value.isString() ? cleaned(value.toString()) : value;
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items << cleanedValue(item);
        return items;
    }

    const IgnoredTextFilter m_ignored;
    const SecretMask m_secrets;
};

} // namespace

QJsonObject publicAnswer(const QJsonObject& answer, const Bug& bug, const Task& task)
{
    // Pinpoint's warnings quote tools, which may name a file that no test has run.
    const QString warnings =
        QString::fromUtf8(compactJson({{"warnings", answer["warnings"]}, {"why", answer["whyNoValues"]}}));
    return AnswerCleaner(bug.sources(), bug.lines().files() + filesNamedIn(warnings, bug.sources()), task)
        .cleaned(answer);
}

QJsonObject publicAnswer(const QJsonObject& answer, const SourceIndex& sources, const Task& task)
{
    return AnswerCleaner(sources, {}, task).cleaned(answer);
}

QString publicError(const QString& message, const QString& projectFolder, const Task& task)
{
    static const QRegularExpression likeSettings(
        R"(\A(?:[^/]+/){0,2}[^/]*(?:secret|credential|local|settings|config)[^/]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    const SourceIndex sources(projectFolder, task);
    const QStringList named = filesNamedIn(message, sources);
    // The filter keeps text that a loaded file, which git does not ignore, has too.
    sources.load(IgnoreRules(projectFolder).notIgnored(named, task).mid(0, 100), task);
    return AnswerCleaner(sources, named + sources.paths().filter(likeSettings), task).cleaned(message);
}

} // namespace faultline::mcp
