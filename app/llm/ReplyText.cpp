#include "llm/ReplyText.h"

#include "support/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {
namespace {

/// Each may read to the end of the text, so their number is bounded.
constexpr int maxTries = 64;

/// Just past the brace that closes the one at `start`; -1 if none does.
qsizetype endOfObject(const QString& text, qsizetype start)
{
    bool isInString = false;
    for (qsizetype position = start, depth = 0; position < text.size(); ++position) {
        const QChar c = text[position];
        if (isInString && c == u'\\') {
            ++position;
        } else if (c == u'"') {
            isInString = !isInString;
        } else if (!isInString && c == u'{') {
            ++depth;
        } else if (!isInString && c == u'}') {
            --depth;
            if (depth == 0)
                return position + 1;
        }
    }
    return -1;
}

QJsonObject parsed(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

} // namespace

std::optional<QJsonObject> objectIn(const QString& reply, const QString& key)
{
    if (const QJsonObject whole = parsed(reply); whole.contains(key))
        return whole;
    // Thinking holds drafts. Its opening tag may be missing, and one that never closes leaves no answer.
    const QString answer = reply.section("</think>", -1).section("<think>", 0, 0);
    static const QRegularExpression opening(R"(\{\s*")");
    std::optional<QJsonObject> found;
    qsizetype start = answer.indexOf(opening);
    for (int tries = 0; start >= 0 && tries < maxTries; ++tries) {
        const qsizetype end = endOfObject(answer, start);
        const QJsonObject object = end < 0 ? QJsonObject() : parsed(answer.sliced(start, end - start));
        if (object.contains(key))
            found = object;
        start = answer.indexOf(opening, object.contains(key) ? end : start + 1);
    }
    return found;
}

QString proseOf(const QJsonValue& value, int length)
{
    return elided(withoutControlCodes(value.toString()), length);
}

QString readable(const QString& partialReply)
{
    static const QRegularExpression field(R"re("(\w+)"\s*:\s*)re");
    static const QRegularExpression punctuation(R"re((?<!\\)"|^\s*[{\[]|[{}\[\]]+,?\s*$|```\w*|\\(?="))re",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression gaps(R"(,?\s*\n\s*)");
    QString text = partialReply.right(8000).simplified();
    return text.replace(field, "\n\\1: ").remove(punctuation).replace(gaps, "\n").trimmed();
}

} // namespace faultline
