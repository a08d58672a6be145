#include "collect/Journal.h"

#include "collect/RecordedNames.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonDocument>

namespace faultline {
namespace {

TestCase testIn(const QJsonObject& event)
{
    static const QHash<QString, Outcome> outcomes = {
        {"failed", Outcome::Failed}, {"skipped", Outcome::Skipped}, {"flaky", Outcome::Flaky}};
    TestCase test{event["class"].toString(), event["name"].toString(), outcomes.value(event["outcome"].toString())};
    if (test.fails() || test.outcome == Outcome::Flaky)
        test.failures << Failure{event["type"].toString(), event["message"].toString(), event["text"].toString()};
    test.definition = {event["file"].toString(), event["line"].toInt()};
    return test;
}

} // namespace

void Journal::catchUp()
{
    for (const QString& name : QDir(m_folder).entryList({"*.journal"})) {
        QFile file(m_folder + '/' + name);
        // A helper that never hears of a test writes nothing.
        if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
            continue;
        Process& process = m_processes[name];
        file.seek(process.position);
        // A line without its end is still being written.
        for (QByteArray line; (line = file.readLine()).endsWith('\n'); process.position += line.size())
            take(QJsonDocument::fromJson(line).object(), process);
    }
}

void Journal::take(const QJsonObject& event, Process& process)
{
    const QString kind = event["event"].toString();
    TestCase test = testIn(event);
    m_lastEvent.start();
    const auto noteShared = [&](const TestCase& of) {
        sharedContexts[recordedName(of)] << event["shared"].toVariant().toStringList();
    };
    if (kind == "start") {
        process.current = Unfinished{test};
        process.current->running.start();
        sawTests = true;
    } else if (kind == "end") {
        if (process.current && process.current->test.fullName() == test.fullName()) {
            test.definition = process.current->test.definition;
            process.current.reset();
        }
        noteShared(test);
        // Another process may have given the last word already.
        if (!m_settled.contains(test.fullName()))
            m_results.record(test);
        sawTests = true;
    } else if (kind == "result") {
        m_settled.insert(test.fullName());
        m_results.overrule(test);
    } else if (kind == "stopped" && process.current) {
        process.current->stack = event["text"].toString();
        noteShared(process.current->test);
    } else if (kind == "stopped") {
        stackOutsideTests = event["text"].toString();
    } else if (kind == "finished") {
        process.isFinished = true;
    } else if (kind == "exit") {
        process.hasExited = true;
    } else if (kind == "broken") {
        process.current.reset();
        m_results.addRunFailure(test.name, event["text"].toString());
    } else if (kind == "plan") {
        planned = event["total"].toInt();
        if (event["found"].toInt() > 0)
            sawTests = true;
    } else if (kind == "needs") {
        need = event;
    } else if (kind == "overlap" && !m_hasOverlapped) {
        m_hasOverlapped = true;
        m_results.warn(Tr::tr("Some tests ran side by side in one process, so their coverage is mixed."),
                       process.current ? process.current->test.fullName() : QString());
    }
}

std::optional<double> Journal::silence() const
{
    if (!m_lastEvent.isValid() || std::ranges::all_of(m_processes, &Process::hasExited))
        return std::nullopt;
    return double(m_lastEvent.elapsed()) / 1000;
}

bool Journal::isFinished() const
{
    return !m_processes.isEmpty() && std::ranges::all_of(m_processes, &Process::isFinished);
}

QList<Journal::Unfinished> Journal::unfinished() const
{
    QList<Unfinished> tests;
    for (const Process& process : m_processes) {
        if (process.current && !m_settled.contains(process.current->test.fullName()))
            tests << *process.current;
    }
    return tests;
}

} // namespace faultline
