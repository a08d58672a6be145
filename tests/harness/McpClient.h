#pragma once

#include "harness/Machines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {

/// Starts `faultline-cli mcp` in the sandbox's folder "p", and speaks revision 2026-07-28 to it.
class McpClient {
public:
    explicit McpClient(const Sandbox& box, const QStringList& options = {}, Machine machine = Machine::Usual)
    {
        startCli(process, box, QStringList{"mcp"} + options, machine);
    }

    ~McpClient()
    {
        process.closeWriteChannel();
        process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(McpClient)

    QProcess process;
    /// All that it has written so far.
    QByteArray heard;

    void write(const QByteArray& bytes)
    {
        offerAsSeed(bytes);
        process.write(bytes);
        while (process.bytesToWrite() > 0 && process.waitForBytesWritten()) {
        }
    }

    void send(QJsonObject message)
    {
        message["jsonrpc"] = "2.0";
        write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    }

    /// Gives the request's id, which is also its progress token.
    int start(const QString& method, QJsonObject params = {})
    {
        params["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                      {"io.modelcontextprotocol/clientCapabilities", QJsonObject()},
                                      {"io.modelcontextprotocol/clientInfo", QJsonObject{{"name", "Pair"}}},
                                      {"progressToken", ++m_lastId}};
        send({{"id", m_lastId}, {"method", method}, {"params", params}});
        return m_lastId;
    }

    int startCall(const QString& tool, const QJsonObject& arguments = {})
    {
        return start("tools/call", {{"name", tool}, {"arguments", arguments}});
    }

    void cancel(int id) { send({{"method", "notifications/cancelled"}, {"params", QJsonObject{{"requestId", id}}}}); }

    /// The next message; empty if the server has ended. A line that is no message fails the test.
    QJsonObject next()
    {
        while (!process.canReadLine() && process.waitForReadyRead(240'000)) {
        }
        const QByteArray line = process.readLine();
        heard += line;
        const QJsonObject message = QJsonDocument::fromJson(line).object();
        if (!line.isEmpty() && message["jsonrpc"] != "2.0")
            QTest::qFail(("This is no message: " + line).constData(), __FILE__, __LINE__);
        return message;
    }

    /// Passes over all else.
    QJsonObject responseTo(int id)
    {
        QJsonObject message = next();
        while (!message.isEmpty() && message.value("id") != id)
            message = next();
        return message;
    }

    /// The tool's answer. If it failed, that has only the key "error".
    QJsonValue call(const QString& tool, const QJsonObject& arguments = {})
    {
        const QJsonValue result = responseTo(startCall(tool, arguments)).value("result");
        const QJsonValue answer = result["structuredContent"];
        const QString text = result["content"][0]["text"].toString();
        if (result["isError"].toBool() ? answer["error"] != text
                                       : answer != QJsonDocument::fromJson(text.toUtf8()).object())
            QTest::qFail(qPrintable("The text and the structure differ: " + text), __FILE__, __LINE__);
        return answer;
    }

    QString errorOf(const QString& tool, const QJsonObject& arguments = {})
    {
        return call(tool, arguments)["error"].toString();
    }

private:
    int m_lastId = 0;
};

/// A checkout in "p", whose last commit breaks `fee` at shop.py:3. The user has set its test command.
inline bool commitBrokenShop(const Sandbox& box)
{
    writeProject(box, R"(=== .gitignore
__pycache__
.pytest_cache
=== shop.py
def fee(amount, password="hunter2-hunter2"):
    share = amount * 3 / 100
    return int(share)
def unused():
    return 1
=== test_shop.py
import shop
def test_fee(): assert shop.fee(190) == 5
def test_free(): assert shop.fee(0) == 0
)");
    const bool hasFirst = box.commit("p", "Add fees");
    box.replace("p/shop.py", "int(", "round(");
    return hasFirst && box.commit("p", "Tidy rounding") &&
           cli({"locate", "--run", "--project", box.path("p"), "--command", "/usr/bin/python3 -m pytest"}).status == 0;
}

} // namespace faultline
