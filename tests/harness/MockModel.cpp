#include "harness/MockModel.h"
#include "harness/Sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <future>

namespace faultline {
namespace {

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray quoted(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

class Acceptor : public QTcpServer {
public:
    std::function<void(qintptr)> accept;

protected:
    void incomingConnection(qintptr socket) override { accept(socket); }
};

} // namespace

QJsonObject MockModel::Received::json() const
{
    return QJsonDocument::fromJson(body).object();
}

QString MockModel::Received::prompt() const
{
    return json().value("messages").toArray().last().toObject().value("content").toString();
}

MockModel::MockModel(QString provider) : m_provider(std::move(provider)), m_answer(agreeableReply)
{
    serve("/v1/models", R"({"data": [{"id": "mock"}]})");
    serve("/v1/models?limit=1000", R"({"data": [{"id": "mock"}]})");
    serve("/api/tags", R"({"models": [{"name": "mock"}]})");
    std::promise<int> port;
    m_listener = std::thread([this, &port] {
        std::vector<std::jthread> clients;
        Acceptor server;
        server.accept = [&](qintptr socket) { clients.emplace_back([this, socket] { converse(socket); }); };
        if (!server.listen(QHostAddress::LocalHost))
            qFatal("Cannot listen");
        port.set_value(server.serverPort());
        while (!m_isEnding)
            server.waitForNewConnection(10);
    });
    m_port = port.get_future().get();
}

MockModel::~MockModel()
{
    m_isEnding = true;
    m_listener.join();
}

Profile MockModel::profile() const
{
    return {.id = "mock",
            .name = "Mock",
            .provider = m_provider,
            .endpoint = url(),
            .model = "mock",
            .writesSummaries = false};
}

QStringList MockModel::options() const
{
    return {"--provider", m_provider, "--endpoint", url(), "--model", "mock", "--model-weight", "0.9"};
}

MockModel::Response MockModel::saying(const QString& text, Stop stop, const QString& thinking) const
{
    // The start, thinking, a piece of text, and the end.
    QByteArrayList forms;
    QByteArrayList reasons;
    if (m_provider == "openai") {
        forms = {
            ": keep-alive\r\n\r\ndata: {'choices':[{'delta':{'role':'assistant','content':null}}]}\r\n\r\n",
            "data: {'choices':[{'delta':{'reasoning_content':%}}]}\r\n\r\n",
            "data: {'choices':[{'delta':{'content':%},'finish_reason':null}]}\r\n\r\n",
            "data: {'choices':[{'delta':{},'finish_reason':'%'}]}\r\n\r\n"
            "data: {'choices':[],'usage':{'prompt_tokens':1000,'completion_tokens':100}}\r\n\r\ndata: [DONE]\r\n\r\n"};
        reasons = {"stop", "length", "content_filter"};
    } else if (m_provider == "anthropic") {
        forms = {
            "event: message_start\ndata: {'type':'message_start','message':{'content':[],'stop_reason':null,'usage':"
            "{'input_tokens':400,'cache_read_input_tokens':600,'cache_creation_input_tokens':null,'output_tokens':1}}}"
            "\n\nevent: ping\ndata: {'type':'ping'}\n\n",
            "event: content_block_delta\ndata: "
            "{'type':'content_block_delta','delta':{'type':'thinking_delta','thinking':%}}\n\n",
            "event: content_block_delta\ndata: "
            "{'type':'content_block_delta','delta':{'type':'text_delta','text':%}}\n\n",
            "event: message_delta\ndata: "
            "{'type':'message_delta','delta':{'stop_reason':'%'},'usage':{'output_tokens':100}}"
            "\n\nevent: message_stop\ndata: {'type':'message_stop'}\n\n"};
        reasons = {"end_turn", "max_tokens", "refusal"};
    } else {
        forms = {
            "{'message':{'content':''},'done':false}\n", "{'message':{'content':'','thinking':%},'done':false}\n",
            "{'message':{'content':%},'done':false}\n",
            "{'message':{'content':''},'done':true,'done_reason':'%','prompt_eval_count':1000,'eval_count':100}\n"};
        reasons = {"stop", "length", "stop"};
    }
    const auto form = [&](int index, const QByteArray& value) {
        return QByteArray(forms[index]).replace('\'', '"').replace('%', value);
    };
    return {200,
            {form(0, {}), form(1, quoted(thinking)), form(2, quoted(text.left(12))), form(2, quoted(text.mid(12))),
             form(3, reasons[stop])}};
}

MockModel::Response MockModel::failing(int status, const QString& message, const QByteArray& headers) const
{
    const QJsonValue error =
        m_provider == "ollama" ? QJsonValue(message) : QJsonObject{{"type", "error"}, {"message", message}};
    const QByteArray body = compact({{"type", "error"}, {"error", error}});
    return {status, {status == 200 && m_provider != "ollama" ? "data: " + body + "\n\n" : body + '\n'}, headers};
}

void MockModel::queue(const QList<Response>& responses)
{
    const std::lock_guard lock(m_mutex);
    m_queue << responses;
}

void MockModel::answerWith(std::function<QString(const QString&)> answer)
{
    const std::lock_guard lock(m_mutex);
    m_answer = std::move(answer);
}

void MockModel::serve(const QByteArray& path, const QByteArray& json)
{
    const std::lock_guard lock(m_mutex);
    m_pages[path] = json;
}

QList<MockModel::Received> MockModel::posts() const
{
    const std::lock_guard lock(m_mutex);
    return m_posts;
}

QStringList MockModel::prompts(const QString& step) const
{
    QStringList prompts;
    for (const Received& post : posts()) {
        if (stepOf(post.prompt()) == step)
            prompts << post.prompt();
    }
    return prompts;
}

MockModel::Response MockModel::respond(const Received& received)
{
    std::unique_lock lock(m_mutex);
    if (received.method == "GET")
        return m_pages.contains(received.path) ? Response{200, {m_pages[received.path]}} : failing(404, "no such page");
    m_posts << received;
    if (!m_queue.isEmpty())
        return m_queue.takeFirst();
    m_mostAtOnce = std::max(m_mostAtOnce.load(), ++m_atOnce);
    const auto answer = m_answer;
    lock.unlock();
    const QString text = answer(received.prompt());
    offerAsSeed(text.toUtf8());
    lock.lock();
    --m_atOnce;
    return saying(text);
}

void MockModel::converse(qintptr descriptor)
{
    QTcpSocket socket;
    socket.setSocketDescriptor(descriptor);
    QByteArray bytes;
    while (!bytes.contains("\r\n\r\n") && socket.waitForReadyRead(5000))
        bytes += socket.readAll();
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    const QByteArrayList lines = bytes.left(headEnd).split('\n');
    Received received{lines.first().split(' ').first(), lines.first().split(' ').value(1), {}, bytes.mid(headEnd + 4)};
    for (const QByteArray& line : lines.mid(1))
        received.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    while (received.body.size() < received.headers.value("content-length").toInt() && socket.waitForReadyRead(5000))
        received.body += socket.readAll();

    const Response response = respond(received);
    offerAsSeed(response.pieces.join());
    const auto send = [&](const QByteArray& data) {
        socket.write(data);
        while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(5000)) {
        }
    };
    send("HTTP/1.1 " + QByteArray::number(response.status) +
         " X\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n" + response.headers + "\r\n");
    for (const QByteArray& piece : response.pieces)
        send(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
    if (response.end == Response::Clean)
        send("0\r\n\r\n");
    while (response.end == Response::Stalled && !m_isEnding)
        QThread::msleep(10);
    socket.disconnectFromHost();
}

QString stepOf(const QString& prompt)
{
    const QString task = prompt.section("\n\n", -1);
    for (const auto& [words, step] : {std::pair("Review this", "review"),
                                      {"Choose among the classes", "classes"},
                                      {"Choose up to 3", "shortlist"},
                                      {"Choose the methods", "methods"},
                                      {"Write the smallest patch", "patch"},
                                      {"Decide which", "confirmation"},
                                      {"Score every statement", "view"},
                                      {"Compare the two", "duel"},
                                      {"Narrow the search", "narrow"},
                                      {"Make one call", "explore"},
                                      {"Name the method", "conclude"},
                                      {"Write a report", "bug-report"},
                                      {"Improve the guidance", "refine"},
                                      {"Summarize it", "class-summary"},
                                      {"Summarize the project", "project-summary"}}) {
        if (task.contains(words))
            return step;
    }
    return "connection";
}

QString agreeableReply(const QString& prompt)
{
    const QString step = stepOf(prompt);
    const QStringList headings = captures(prompt, R"(^## (.+?)(?: \|.*| \(\d+%\))?$)");
    if (step == "review")
        return R"({"purpose": "It checks a sum.", "cause": "Something is counted twice."})";
    if (step == "classes") {
        const QStringList listed = captures(prompt.section("the leaders:", 1), R"(^(\w+)(?: \(\d+%\))?:)");
        return compact({{"classes", QJsonArray::fromStringList(listed.mid(0, 4))}});
    }
    if (step == "shortlist" || step == "methods")
        return compact({{step == "methods" ? step : "classes", QJsonArray::fromStringList(headings.mid(0, 3))}});
    if (step == "confirmation")
        return favouring(headings.value(0), captures(prompt, R"(^(\d+)\* )").value(0).toInt())(prompt);
    if (step == "patch")
        return R"({"edits": [], "need": ["nothing_of_that_name"]})";
    if (step == "view")
        return R"({"scores": [{"statement": 1, "score": 8}, {"statement": 2, "score": 3}]})";
    if (step == "duel")
        return R"({"reason": "It comes first.", "answer": "A"})";
    if (step == "narrow")
        return R"({"choices": [{"option": 1, "reason": "It leads.", "confidence": 90}]})";
    if (step == "bug-report")
        return R"({"symptom": "A wrong sum.", "cause": "A slip in counting.", "clue": "The sum was too large."})";
    if (step == "refine")
        return R"({"change": true, "guidance": "Count the days by hand.", "reason": "It missed a slip."})";
    if (step == "connection")
        return R"({"ready": true})";
    return compact({{"brief", "Model's brief."}, {"detail", "Model's detail."}});
}

std::function<QString(const QString&)> favouring(const QString& label, int line)
{
    return [=](const QString& prompt) -> QString {
        if (stepOf(prompt) != "confirmation")
            return agreeableReply(prompt);
        const QJsonObject suspect = {{"method", label},
                                     {"hypothesis", "It is <b>off</b> by one."},
                                     {"lines", QJsonArray{line}},
                                     {"confidence", 80},
                                     {"check", "Print it."}};
        return compact({{"analysis", "The count is wrong."}, {"suspects", QJsonArray{suspect}}});
    };
}

} // namespace faultline
