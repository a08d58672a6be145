#pragma once

#include "cli/mcp/CallQueue.h"
#include "cli/mcp/Messages.h"
#include "cli/mcp/Tool.h"

namespace faultline::mcp {

/// Speaks MCP about one project: revision 2026-07-28, in which each request names its revision, and the earlier ones
/// that begin with `initialize`. One thread feeds it, and tools work on another.
class Server {
public:
    Server(ServedProject project, QList<Tool> tools, const LineSender& send);

    void receive(const QByteArray& bytes);
    /// Cancels the calls that run tests. The others are still answered.
    void endInput();
    /// To be called several times a second.
    void sendProgress() { m_calls.sendProgress(); }
    bool isBusy() const { return !m_calls.isEmpty(); }

private:
    /// Who sent a request.
    struct Client {
        QString name;
        /// It speaks revision 2026-07-28.
        bool isStateless = false;
    };

    void handle(const Message& message);
    void serve(const Message& request);
    Client clientOf(const Message& request) const;
    QJsonObject initialize(const QJsonObject& params);
    void startCall(const Message& request, const Client& client);

    const ServedProject m_project;
    const QList<Tool> m_tools;
    const LineSender m_send;
    MessageReader m_reader;
    /// Missing until `initialize` has come.
    std::optional<Client> m_initializedBy;
    /// Last, as its calls use the members above until it has gone.
    CallQueue m_calls;
};

} // namespace faultline::mcp
