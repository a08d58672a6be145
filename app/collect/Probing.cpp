#include "collect/Probing.h"

#include "collect/Collect.h"
#include "collect/Diagnosis.h"
#include "collect/Run.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include <cmath>

namespace faultline {
namespace {

constexpr qint64 maxRecordBytes = 512 << 20;

QString symptomOf(QString text)
{
    static const QRegularExpression accidental(
        R"(0x[0-9a-f]+|(?<=\w)@[0-9a-f]{5,}|(?<=\w:)\d+(?::\d+)?|line \d+|/tmp\S*|\S*/(?:run|probe)-\S+|[\d.]+ ?(?:m?s|sec)\b|goroutine \d+|seeded to: \d+)");
    return text.left(4000).remove(accidental);
}

/// Go reports a table's cases only while one of them fails, and otherwise the test around them.
std::optional<Probed::Test> resultOf(const QString& name, const Evidence& evidence)
{
    std::optional<Probed::Test> result;
    for (const TestCase& test : evidence.tests) {
        const QString own = test.fullName();
        if (test.outcome == Outcome::Skipped ||
            (own != name && !name.startsWith(own + '/') && !own.startsWith(name + '/')))
            continue;
        if (!result || test.fails()) {
            const Failure failure = test.failures.value(0);
            const QString said = failure.message.isEmpty() ? failure.text : failure.type + failure.message;
            result = {!test.fails(), failure.type == "TestTimedOut" || said.contains("test timed out"),
                      symptomOf(said)};
        }
    }
    return result;
}

QJsonObject asJson(const ScratchCopy& copy, const Probe& probe)
{
    QJsonObject json = {{"tests", QJsonArray::fromStringList(probe.tests)},
                        {"seconds", probe.secondsPerTest},
                        {"stops", probe.stopsAtFailure}};
    if (probe.file)
        json["mutant"] = QJsonObject{{"file", copy.pathOf(probe.file->path)},
                                     {"begin", probe.mutant.begin},
                                     {"end", probe.mutant.end},
                                     {"text", QString::fromUtf8(probe.mutant.replacement)}};
    return json;
}

/// What the plug-in wrote until it ended or `deadline` passed.
QList<QJsonObject> askPytest(const ScratchCopy& copy, const QJsonArray& probes, QDeadlineTimer deadline,
                             const Task& task)
{
    Run run(copy.plan(), copy.outputFolder(), {}, task.silenced());
    const QString job = run.newFolder();
    writeAtomically(job + "/probes", QJsonDocument(probes).toJson(QJsonDocument::Compact));
    writeAtomically(job + "/records", {});
    const QStringList command = run.command();
    const Ended ended = run.launchQuietly(
        {.command = command + QStringList{"-p", "faultline_probe", "-o", "cache_dir=" + job + "/cache"},
         .environment = pythonEnvironment(run, job),
         .isOverdue = [&] { return deadline.hasExpired(); }});
    QList<QJsonObject> records;
    for (const QByteArray& line : readBytes(job + "/records", maxRecordBytes).split('\n')) {
        if (const QJsonObject record = QJsonDocument::fromJson(line).object(); !record.isEmpty())
            records << record;
    }
    if (records.isEmpty() && !ended.timedOut)
        throw Error(Tr::tr("No test could be run.") + '\n' + diagnose(command, ended.output));
    return records;
}

/// Only a function's body can be replaced in a running program.
bool canBeSwapped(const Probe& probe)
{
    const Method* method = probe.file ? &probe.file->methods[probe.file->methodAt(probe.mutant.line)] : nullptr;
    return !method || (!probe.isOnDisk && !method->isLooseCode && probe.mutant.line >= method->bodyLine);
}

QList<Probed> probeInForks(const ScratchCopy& copy, const QList<Probe>& probes, QDeadlineTimer deadline,
                           const Task& task);

Probed probeFromDisk(const ScratchCopy& copy, Probe probe, QDeadlineTimer deadline, const Task& task)
{
    const SourceFile& file = *std::exchange(probe.file, nullptr);
    writeAtomically(copy.pathOf(file.path), probe.mutant.appliedTo(file.text));
    Probed probed;
    try {
        probed = probeInForks(copy, {probe}, deadline, task).value(0);
    } catch (const Error& error) {
        probed.problem = error.message();
    }
    writeAtomically(copy.pathOf(file.path), file.text);
    return probed;
}

QList<Probed> probeInForks(const ScratchCopy& copy, const QList<Probe>& probes, QDeadlineTimer deadline,
                           const Task& task)
{
    QJsonArray list;
    QSet<const SourceFile*> files;
    for (const Probe& probe : probes) {
        list << (canBeSwapped(probe) ? asJson(copy, probe)
                                     : QJsonObject{{"later", QJsonArray::fromStringList(probe.tests)}});
        files << probe.file;
    }
    if (probes.size() == 1 && !canBeSwapped(probes[0]))
        return {probeFromDisk(copy, probes[0], deadline, task)};
    const QList<QJsonObject> records = askPytest(copy, list, deadline, task);
    // It may have been stopped with a mutant in place.
    files.remove(nullptr);
    for (const SourceFile* file : std::as_const(files))
        writeAtomically(copy.pathOf(file->path), file->text);

    QList<Probed> results;
    Probed current;
    for (const QJsonObject& record : records) {
        if (record["event"] == "test") {
            current.tests[record["name"].toString()] = {record["passed"].toBool(), record["hung"].toBool(),
                                                        symptomOf(record["symptom"].toString()),
                                                        0.5 + 5 * record["seconds"].toDouble()};
        } else if (record["event"] == "problem") {
            current.problem = record["text"].toString();
        } else if (record["event"] == "end") {
            results << std::exchange(current, {});
        }
    }
    for (qsizetype index = 0; index < results.size(); ++index) {
        if (!canBeSwapped(probes[index]))
            results[index] = deadline.hasExpired() ? Probed() : probeFromDisk(copy, probes[index], deadline, task);
    }
    return results;
}

/// Builds and starts the tests, with any runner. Missing if `deadline` passed first.
std::optional<Probed> probeAfresh(const ScratchCopy& copy, const Probe& probe, QDeadlineTimer deadline,
                                  const Task& task)
{
    if (deadline.hasExpired())
        return std::nullopt;
    Plan plan = copy.plan();
    plan.only = probe.tests;
    plan.secondsPerTest = int(std::ceil(probe.secondsPerTest));
    if (probe.file)
        writeAtomically(copy.pathOf(probe.file->path), probe.mutant.appliedTo(probe.file->text));
    QElapsedTimer timer;
    timer.start();
    std::optional<Probed> probed = Probed();
    try {
        const Evidence evidence = collect(plan, copy.outputFolder(), {}, task.silenced().until(deadline)).evidence;
        for (const QString& name : probe.tests) {
            if (std::optional<Probed::Test> result = resultOf(name, evidence)) {
                // No runner tells a test's own time, and the whole run's is a safe bound.
                result->patience = 2 + double(timer.elapsed()) / 1000;
                probed->tests[name] = *result;
            }
        }
        if (probed->tests.isEmpty())
            probed->problem = evidence.runFailures ? evidence.tests.back().failures.value(0).text.left(1000)
                                                   : Tr::tr("None of the tests was found.");
    } catch (const Error& error) {
        probed->problem = error.message().remove(
            QRegularExpression("\n[^\n]*" + QRegularExpression::escape(copy.outputFolder()) + ".*"));
    } catch (const Cancelled&) {
        task.throwIfCancelled();
        probed.reset();
    }
    if (probe.file)
        writeAtomically(copy.pathOf(probe.file->path), probe.file->text);
    return probed;
}

} // namespace

bool probesInOneGo(const Plan& plan)
{
    return plan.runner == "pytest";
}

QList<Probed> probeAll(const ScratchCopy& copy, const QList<Probe>& probes, QDeadlineTimer deadline, const Task& task)
{
    if (probes.isEmpty() || deadline.hasExpired())
        return {};
    if (probesInOneGo(copy.plan()))
        return probeInForks(copy, probes, deadline, task);
    QList<Probed> results;
    for (const Probe& probe : probes) {
        if (const std::optional<Probed> result = probeAfresh(copy, probe, deadline, task))
            results << *result;
    }
    return results;
}

QList<QJsonObject> recordExecution(const ScratchCopy& copy, const QList<MethodRef>& methods, const Probe& probe,
                                   QDeadlineTimer deadline, const Task& task)
{
    QJsonArray watched;
    for (const MethodRef method : methods)
        watched << QJsonObject{{"file", copy.pathOf(method.file->path)},
                               {"path", method.file->path},
                               {"first", method->line},
                               {"last", method->endLine}};
    QJsonObject json = asJson(copy, probe);
    json["watch"] = watched;
    return askPytest(copy, {json}, deadline, task);
}

} // namespace faultline
