#include "investigation/exports/Export.h"

#include "support/Text.h"
#include "support/Tr.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace faultline {

namespace {

/// In a message, braces would be placeholders and brackets links.
QJsonObject message(QString text)
{
    return {{"text",
             text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}")}};
}

QJsonObject locationOf(const Location& place, const QString& name = {})
{
    QJsonObject location = {
        {"physicalLocation",
         QJsonObject{{"artifactLocation", QJsonObject{{"uri", QString(QUrl::toPercentEncoding(place.file, "/"))},
                                                      {"uriBaseId", "%SRCROOT%"}}},
                     {"region", QJsonObject{{"startLine", std::max(1, place.line)}}}}}};
    if (!name.isEmpty())
        location["logicalLocations"] = QJsonArray{QJsonObject{{"fullyQualifiedName", name}}};
    return location;
}

QJsonObject resultOf(const Export& exported, const Suspect& suspect)
{
    const Bug& bug = exported.investigation.bug();
    const QString lead =
        Tr::tr("%1 is suspect number %2 for the failure of %3.")
            .arg(suspect.name(), QString::number(suspect.rank), firstFew(namesOf(bug, bug.evidence().failingTests())));
    const double top = exported.suspects.front().score;
    return {{"ruleId", "suspect"},
            {"level", suspect.rank <= 3 ? "warning" : "note"},
            {"rank", top > 0 ? 100 * (suspect.score / top) : 0},
            {"message",
             message((QStringList{lead} + exported.publicReasons(suspect, reasonsFor(exported.investigation, suspect)))
                         .join('\n'))},
            {"locations", QJsonArray{locationOf(suspect.place(), suspect.name())}},
            {"properties", QJsonObject{{"rank", suspect.rank}, {"score", suspect.score}}}};
}

/// A failure is no finding in the code, so it is a notification.
QJsonObject notificationOf(const Export& exported, const Symptom& symptom)
{
    const Bug& run = exported.run();
    QJsonObject notification = {
        {"level", "warning"},
        {"message", message(Tr::tr("%1 failed.").arg(run.evidence().tests[symptom.test].fullName()) + '\n' +
                            exported.publicMessageOf(symptom))}};
    if (const MethodRef test = symptom.testMethod)
        notification["locations"] =
            QJsonArray{locationOf({test.file->path, symptom.failingLine ? symptom.failingLine : test->line})};
    return notification;
}

} // namespace

QString asSarif(const Export& exported, const Task&)
{
    QJsonArray results;
    for (const Suspect& suspect : exported.suspects)
        results << resultOf(exported, suspect);
    QJsonArray failures;
    if (!exported.headline().isEmpty())
        failures << QJsonObject{{"level", "note"}, {"message", message(exported.headline())}};
    for (const ApprovedEntry& entry : exported.investigation.applyingEntries())
        failures << QJsonObject{
            {"level", "note"},
            {"message", message(Tr::tr("From the project's memory:") + ' ' + exported.lineOf(entry))}};
    for (const SimilarBug& similar : exported.investigation.memory().similarBugs)
        failures << QJsonObject{{"level", "note"}, {"message", message(similar.describe())}};
    for (const Symptom& symptom : exported.run().symptoms())
        failures << notificationOf(exported, symptom);
    const QJsonObject rule = {{"id", "suspect"},
                              {"shortDescription", message(Tr::tr("Code that may hold the bug behind failing tests"))}};
    const QJsonObject driver = {
        {"name", "Faultline"}, {"version", QCoreApplication::applicationVersion()}, {"rules", QJsonArray{rule}}};
    const QJsonObject run = {{"tool", QJsonObject{{"driver", driver}}},
                             {"invocations", QJsonArray{QJsonObject{{"executionSuccessful", true},
                                                                    {"toolExecutionNotifications", failures}}}},
                             {"results", results}};
    return QJsonDocument(QJsonObject{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                     {"version", "2.1.0"},
                                     {"runs", QJsonArray{run}}})
        .toJson();
}

} // namespace faultline
