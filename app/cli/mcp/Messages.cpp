#include "cli/mcp/Messages.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonDocument>

#include <utility>

namespace faultline::mcp {
namespace {

bool nestsDeeperThan(const QJsonValue& value, int depth)
{
    if (!value.isObject() && !value.isArray())
        return false;
    const auto hasDeepPart = [depth](const auto& parts) {
        for (const auto& part : parts) {
            if (nestsDeeperThan(part, depth - 1))
                return true;
        }
        return false;
    };
    return depth == 0 || (value.isObject() ? hasDeepPart(value.toObject()) : hasDeepPart(value.toArray()));
}

Message refusal(const QJsonValue& id, ProtocolError::Code code, const QString& why)
{
    return {.id = id, .error = ProtocolError{code, why}};
}

Message tooDeep(const QJsonValue& id)
{
    return refusal(id, ProtocolError::InvalidRequest,
                   QString("The message is nested deeper than the limit of %1 levels.").arg(maxMessageDepth));
}

Message parseMessage(const QByteArray& line)
{
    if (line.trimmed().isEmpty())
        return {};
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(line, &problem);
    if (problem.error == QJsonParseError::DeepNesting)
        return tooDeep({});
    if (problem.error != QJsonParseError::NoError)
        return refusal(
            {}, ProtocolError::Parse,
            QString("The line is no JSON message: %1 at byte %2.").arg(problem.errorString()).arg(problem.offset));
    if (!document.isObject())
        return refusal({}, ProtocolError::InvalidRequest, "A message must be one JSON object. MCP has no batches.");

    const QJsonObject json = document.object();
    const QJsonValue id = isIdentifier(json["id"]) ? json["id"] : QJsonValue();
    // To answer a response could start an endless exchange of errors.
    if (!json.contains("method") && (json.contains("result") || json.contains("error")))
        return {};
    if (nestsDeeperThan(json, maxMessageDepth))
        return tooDeep(id);
    if (json["jsonrpc"] != "2.0" || json["method"].toString().isEmpty())
        return refusal(id, ProtocolError::InvalidRequest, R"(A message needs "jsonrpc": "2.0" and a method's name.)");
    if (json.contains("id") && id.isNull())
        return refusal(id, ProtocolError::InvalidRequest, "An id must be a string or an integer.");
    if (!id.isNull() && json.contains("params") && !json["params"].isObject() && !json["params"].isNull())
        return refusal(id, ProtocolError::InvalidParams, "The params must be an object.");
    return {id, json["method"].toString(), json["params"].toObject()};
}

QByteArray lineOf(QJsonObject message)
{
    message["jsonrpc"] = "2.0";
    return compactJson(message) + '\n';
}

} // namespace

QList<Message> MessageReader::add(const QByteArray& bytes)
{
    QList<Message> messages;
    const QByteArrayList pieces = bytes.split('\n');
    for (const QByteArray& piece : pieces) {
        m_isTooLong = m_isTooLong || m_line.size() + piece.size() > maxMessageBytes;
        if (!m_isTooLong)
            m_line += piece;
        if (&piece != &pieces.last())
            messages << finish();
    }
    return messages;
}

Message MessageReader::finish()
{
    const QByteArray line = std::exchange(m_line, {});
    if (std::exchange(m_isTooLong, false))
        return refusal({}, ProtocolError::InvalidRequest,
                       QString("The message is longer than the limit of %1 MB.").arg(maxMessageBytes >> 20));
    return parseMessage(line);
}

bool isIdentifier(const QJsonValue& value)
{
    // The default comes back for a number that is not whole.
    return value.isString() || (value.isDouble() && value.toInteger(0) == value.toInteger(1));
}

QByteArray resultLine(const QJsonValue& id, const QJsonObject& result)
{
    return lineOf({{"id", id}, {"result", result}});
}

QByteArray errorLine(const QJsonValue& id, const ProtocolError& error)
{
    QJsonObject details = {{"code", error.code}, {"message", error.message}};
    if (!error.data.isEmpty())
        details["data"] = error.data;
    // MCP leaves out an id that could not be read, where plain JSON-RPC has null.
    return id.isNull() ? lineOf({{"error", details}}) : lineOf({{"id", id}, {"error", details}});
}

QByteArray notificationLine(const QString& method, const QJsonObject& params)
{
    return lineOf({{"method", method}, {"params", params}});
}

QByteArray compactJson(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace faultline::mcp
