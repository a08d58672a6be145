#pragma once

#include <QJsonObject>
#include <QList>

#include <optional>

/// Only a model or a client's developer reads the texts in this namespace, so they are not translated.
namespace faultline::mcp {

inline constexpr qsizetype maxMessageBytes = 4 << 20;
inline constexpr int maxMessageDepth = 64;

/// A request that cannot be served, as JSON-RPC tells it.
struct ProtocolError {
    enum Code {
        Parse = -32700,
        InvalidRequest = -32600,
        MethodNotFound = -32601,
        InvalidParams = -32602,
        UnsupportedVersion = -32022,
    };

    Code code = InvalidRequest;
    QString message;
    QJsonObject data;
};

/// One line of input. With neither a method nor an error it needs no answer: it is blank, or a response.
struct Message {
    /// A string or an integer. Null in a notification, and where none could be read.
    QJsonValue id;
    QString method;
    QJsonObject params;
    std::optional<ProtocolError> error;
};

/// Cuts a stream into JSON-RPC messages. It never holds more than the limit for one, and reads on after a bad one.
class MessageReader {
public:
    /// The messages that these bytes complete.
    QList<Message> add(const QByteArray& bytes);
    /// The last line, which may lack its line end.
    Message finish();

private:
    QByteArray m_line;
    bool m_isTooLong = false;
};

/// A string or an integer, as ids and progress tokens must be.
bool isIdentifier(const QJsonValue& value);

// Each gives one line, with its end.
QByteArray resultLine(const QJsonValue& id, const QJsonObject& result);
QByteArray errorLine(const QJsonValue& id, const ProtocolError& error);
QByteArray notificationLine(const QString& method, const QJsonObject& params);

QByteArray compactJson(const QJsonObject& json);

} // namespace faultline::mcp
