// libFuzzer's way into each parser; FAULTLINE_FUZZ_TARGET names one. Any input may give an Error, and nothing worse.
#include "cli/mcp/Server.h"
#include "harness/Sandbox.h"
#include "investigation/AskModel.h"
#include "investigation/exports/Export.h"
#include "investigation/saving/SavedFile.h"
#include "llm/Api.h"
#include "llm/Conversation.h"
#include "llm/EventStream.h"
#include "llm/ReplyText.h"
#include "memory/SolvedRecord.h"
#include "platform/ProgramFile.h"
#include "reports/Import.h"
#include "reports/coverage/LlvmProfile.h"
#include "reports/traces/Traces.h"
#include "source/Fix.h"
#include "stages/Review.h"
#include "support/Application.h"
#include "support/Text.h"
#include "teaching/HandIn.h"
#include "workflows/MarkHandIns.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QThread>

using namespace faultline;

namespace {

const Sandbox& box()
{
    static const Sandbox box;
    return box;
}

const Investigation& example()
{
    static const Investigation example = box().investigate(QDir(box().copyExample()).dirName());
    return example;
}

void exportEverything(const Investigation& investigation, const Notes& notes)
{
    const Export report(investigation, Level::Line, 5, notes, Task());
    for (const ExportFormat& format : exportFormats())
        format.write(report, Task());
}

/// A form feed parts the files of a report that has several.
void fuzzReports(const QByteArray& input)
{
    const QByteArrayList parts = input.startsWith('\f') ? input.mid(1).split('\f') : QByteArrayList{input};
    QStringList paths;
    for (const QByteArray& part : parts.mid(0, 3))
        paths << box().write("reports/" + QString::number(paths.size()), part);
    importReports(paths, Task()).summary();
    importBranches(paths, Task());
}

void fuzzTraces(const QByteArray& input)
{
    Evidence evidence;
    evidence.tests = {{"tests.test_fines", "test_late", Outcome::Failed, {{.text = decodeText(input)}}}};
    evidence.spectrum.rows.resize(1);
    const Bug bug(evidence, example().bug().sharedSources(), Task());
    headline(bug.symptoms().front());
}

void fuzzMemory(const QByteArray& input)
{
    const QString text = decodeText(input);
    errorOf([&] { SolvedRecord::parse("id", text, "name").toBytes(); });
    errorOf([&] { fixInPatch(example().bug().sources(), box().write("fix.patch", input)).patch(); });
    Entry entry = Entry::parse("id", text, "name");
    entry.approve("fuzz");
    entry.latest().inWords();
    Entry::parse("id", entry.toText(), "name");
    Investigation investigation = example();
    investigation.setInputs({.memory = {approvedAmong({entry})}});
    investigation.run(Stage::Confirmation, Task());
}

void fuzzStreams(const QByteArray& input)
{
    for (const Api* api : {&openAiApi(), &anthropicApi(), &ollamaApi()}) {
        ModelReply reply;
        EventStream stream([&](const QJsonObject& event) {
            api->modelsIn(event);
            errorOf([&] { api->read(event, reply); });
        });
        const qsizetype pieceSize = 1 + input.size() % 97;
        for (qsizetype start = 0; start < input.size(); start += pieceSize)
            stream.add(input.mid(start, pieceSize));
        stream.finish();
        readable(reply.text);
    }
    objectIn(QString::fromUtf8(input), "review");
}

/// A model that gives one reply to every question.
class Parrot : public Provider {
public:
    explicit Parrot(QString text) : Provider({}), m_text(std::move(text)) {}
    Capacity capacity(const Task&) override { return {.contextTokens = 100000}; }
    ModelReply complete(const ModelRequest&, const Listener&, const Task&) override
    {
        return {m_text, {}, ModelReply::Complete};
    }

private:
    QString m_text;
};

void fuzzReplies(const QByteArray& input)
{
    Investigation investigation = example();
    const std::array engines = {Engine::Memfl, Engine::Hierarchical, Engine::Agent};
    investigation.setInputs({.settings = {.engine = engines[input.size() % engines.size()], .agent = {2, 2}}});
    Conversation conversation(std::make_shared<Parrot>(QString::fromUtf8(input)));
    runWithModel(investigation, conversation, Task());
    asJson(Export(investigation, Level::Line, 3, {}, Task()), Task());
}

void fuzzSaved(const QByteArray& input)
{
    QDir(dataFolder()).removeRecursively();
    OpenedInvestigation reopened = openSavedFile(box().write("input.faultline", input), Task());
    reopened.investigation.run(Stage::Confirmation, Task());
    exportEverything(reopened.investigation, reopened.view.notes);
}

void fuzzHomework(const QByteArray& input)
{
    const QString path = box().write("homework/input", input);
    static const QString key = box().write("homework/key", AnswerKey{"id", "Week", {{{{"a.py", 1, 2}}}}}.toBytes());
    errorOf([&] { markHandIns(key, path, Task()); });
    errorOf([&] { AnswerKey::read(path); });
    Investigation(Homework::read(path).open(0, Task()), {}).run(Stage::Confirmation, Task());
}

/// The tools give their arguments back, so that no input runs a program, and any JSON meets the shortening of answers.
void fuzzMcp(const QByteArray& input)
{
    QList<mcp::Tool> tools = mcp::allTools();
    for (mcp::Tool& tool : tools)
        tool.answer = [](const mcp::ToolCall& call) { return call.arguments; };
    mcp::Server server({box().path()}, tools, [](const QByteArray& line) {
        if (line.indexOf('\n') != line.size() - 1 || QJsonDocument::fromJson(line)["jsonrpc"] != "2.0")
            qFatal("This is no message: %s", line.constData());
    });
    server.receive(R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25"}})"
                   "\n");
    const qsizetype pieceSize = 1 + input.size() % 97;
    for (qsizetype start = 0; start < input.size(); start += pieceSize)
        server.receive(input.mid(start, pieceSize));
    server.endInput();
    while (server.isBusy())
        QThread::yieldCurrentThread();
}

void fuzzLlvm(const QByteArray& input)
{
    errorOf([&] { readLlvmProfile(input); });
    buildIdOfProgram(input);
    const QHash<QByteArray, QByteArrayView> sections = sectionsOfProgram(input);
    for (const LlvmFunction& function :
         readLlvmFunctions(sections.value("__llvm_covmap"), sections.value("__llvm_covfun")))
        function.runsOfLines(std::array<qint64, 3>{1, -2, INT64_MAX});
}

void (*target)(const QByteArray&) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QMap<QString, decltype(target)> targets = {
        {"reports", fuzzReports},   {"traces", fuzzTraces},   {"memory", fuzzMemory},
        {"streams", fuzzStreams},   {"replies", fuzzReplies}, {"saved", fuzzSaved},
        {"homework", fuzzHomework}, {"mcp", fuzzMcp},         {"llvm", fuzzLlvm}};
    target = targets.value(qEnvironmentVariable("FAULTLINE_FUZZ_TARGET"));
    if (!target)
        qFatal("FAULTLINE_FUZZ_TARGET must be one of %s", qPrintable(targets.keys().join(", ")));
    example();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    errorOf([&] { target(QByteArray(data, qsizetype(size))); });
    return 0;
}
