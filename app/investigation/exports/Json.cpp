#include "investigation/exports/Export.h"

#include "investigation/EvidenceBasis.h"
#include "investigation/ModelUsage.h"
#include "investigation/exports/EvidenceText.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ClueWeights.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace faultline {

namespace {

QJsonObject failureAsJson(const Bug& bug, const Symptom& symptom)
{
    QJsonArray frames;
    for (const ProjectFrame& frame : symptom.frames)
        frames << QJsonObject{
            {"file", frame.method.file->path}, {"line", frame.line}, {"name", frame.method.qualifiedName()}};
    QJsonObject failure = {{"test", bug.evidence().tests[symptom.test].fullName()},
                           {"kind", std::array{"assertion", "crash", "timeout", "unknown"}[size_t(symptom.kind)]},
                           {"type", symptom.trace.first().type},
                           {"message", symptom.trace.first().message},
                           {"frames", frames}};
    const TestCase& test = bug.evidence().tests[symptom.test];
    if (!test.origin.isEmpty())
        failure["origin"] = test.origin;
    if (test.reruns.runs > 0)
        failure["reruns"] = QJsonObject{
            {"runs", test.reruns.runs}, {"failed", test.reruns.failed}, {"description", test.reruns.description()}};
    if (!symptom.expected.isEmpty() || !symptom.actual.isEmpty()) {
        failure["expected"] = symptom.expected;
        failure["actual"] = symptom.actual;
    }
    if (symptom.trace.size() > 1)
        failure["rootCause"] =
            QJsonObject{{"type", symptom.rootCause().type}, {"message", symptom.rootCause().message}};
    return failure;
}

QJsonObject suspectAsJson(const Export& exported, const Investigation& investigation, const Suspect& suspect)
{
    const Confirmation& confirmation = *investigation.confirmation();
    QStringList reasons;
    for (const Reason& reason : confirmation.reasons(suspect))
        reasons << reason.text;
    QJsonObject json = {{"rank", suspect.rank},
                        {"score", suspect.score},
                        {"file", suspect.file()},
                        {"name", suspect.name()},
                        {"line", suspect.line()},
                        {"endLine", suspect.endLine()},
                        {"tied", suspect.isTied},
                        {"bestLine", suspect.focusLine},
                        {"changed", isChanged(suspect, investigation.changes())},
                        {"reasons", QJsonArray::fromStringList(exported.publicReasons(suspect, reasons))}};
    QJsonObject contributions;
    for (const Contribution& contribution : confirmation.contributions(suspect))
        contributions[contribution.id] = std::round(1000 * contribution.weight) / 1000;
    if (!contributions.isEmpty())
        json["contributions"] = contributions;
    if (const auto opinions = confirmation.rankComparisonOf(suspect.method)) {
        json["builtinRank"] = opinions->builtInRank ? opinions->builtInRank : QJsonValue();
        json["modelRank"] = opinions->modelRank ? opinions->modelRank : QJsonValue();
        if (const Hypothesis* said = opinions->hypothesis)
            json["hypothesis"] =
                QJsonObject{{"text", said->text},
                            {"lines", QJsonArray::fromVariantList({said->lines.begin(), said->lines.end()})},
                            {"check", said->check},
                            {"confidence", said->confidence > 0 ? said->confidence : QJsonValue()}};
    }
    return json;
}

QJsonObject cluesAsJson(const Bug& bug, const Clues& clues)
{
    QJsonObject json = clues.toJson();
    for (const char* key : {"transcript", "cause", "fixes", "values"})
        json.remove(key);
    QJsonArray features;
    const QJsonArray telling = Clues{.features = notableFeatures(clues)}.toJson()["features"].toArray();
    for (const Feature& feature : notableFeatures(clues)) {
        QJsonObject told = telling[features.size()].toObject();
        told["text"] = describe(feature);
        features << told;
    }
    json["features"] = features;
    const QHash<Location, MutationScore> scores = mutationScores(bug, clues.mutants);
    QList<Location> places = scores.keys();
    std::sort(places.begin(), places.end());
    QJsonArray lines;
    for (const Location& place : std::as_const(places))
        lines << QJsonObject{{"file", place.file},
                             {"line", place.line},
                             {"metallaxis", scores[place].metallaxis},
                             {"muse", scores[place].muse}};
    json["lines"] = lines;
    return json;
}

QJsonValue causeAsJson(const Clues& clues)
{
    if (!clues.cause)
        return {};
    QJsonObject json = Clues{.cause = clues.cause}.toJson()["cause"].toObject();
    if (clues.cause.commit.isEmpty())
        json["commit"] = QJsonValue();
    return json;
}

QJsonArray fixesAsJson(const Clues& clues)
{
    QJsonArray fixes;
    for (const QJsonValue each : Clues{.fixes = clues.fixes}.toJson()["fixes"].toArray()) {
        QJsonObject fix = each.toObject();
        fix.remove("edits");
        // One that breaks a test is no fix, and is never listed.
        fix["breaks"] = 0;
        fixes << fix;
    }
    return fixes;
}

QJsonArray valuesAsJson(const RecordedValues& recorded)
{
    QJsonArray rows;
    const auto add = [&](const QString& test, const RecordedCall& call, int number,
                         const QList<RecordedValue>& values) {
        for (const RecordedValue& value : values) {
            const QString name = QStringList{value.name, "return", "raise"}[value.kind];
            for (const QString& text : value.texts)
                rows << QJsonObject{{"test", test},
                                    {"passing", test != recorded.failingTest},
                                    {"file", call.heading.file},
                                    {"line", value.line},
                                    {"function", call.name},
                                    {"call", number},
                                    {"name", name},
                                    {"value", text}};
        }
    };
    for (const RecordedCall& call : recorded.calls)
        add(recorded.failingTest, call, call.number, call.values);
    QSet<std::pair<Location, int>> told;
    for (const RecordedCall& call : recorded.calls) {
        if (!told.contains({call.heading, call.besideNumber}))
            add(recorded.passingTest, call, call.besideNumber, call.beside);
        told.insert({call.heading, call.besideNumber});
    }
    return rows;
}

QJsonArray suspectsAsJson(const Export& exported, const Investigation& investigation,
                          const std::vector<Suspect>& suspects)
{
    QJsonArray list;
    for (const Suspect& suspect : suspects)
        list << suspectAsJson(exported, investigation, suspect);
    return list;
}

QJsonValue confidenceAsJson(const Export& exported)
{
    const auto known = exported.suspects.empty()
                           ? std::nullopt
                           : exported.investigation.confirmation()->confidence(exported.suspects.front().level);
    if (!known)
        return {};
    return QJsonObject{{"level", known->ofLines ? "line" : "method"},
                       {"top1", known->first},
                       {"top5", known->firstFive},
                       {"weak", known->isWeak()}};
}

} // namespace

QString asJson(const Export& exported, const Task& task)
{
    const Investigation& investigation = exported.investigation;
    const Bug& run = exported.run();
    const QJsonObject evidence = evidenceAsJson(run.evidence());
    QJsonArray failures;
    for (const Symptom& symptom : run.symptoms())
        failures << failureAsJson(run, symptom);
    QJsonArray groups;
    for (const RankedGroup& group : exported.groups)
        groups << QJsonObject{{"title", titleOf(run, group.tests)},
                              {"tests", QJsonArray::fromStringList(namesOf(run, group.tests))},
                              {"suspects", suspectsAsJson(exported, group.investigation, group.suspects)}};
    const QSet<int> leftOut = investigation.edits().grouping.leftOut(run);
    QStringList leftOutNames = namesOf(run, {leftOut.begin(), leftOut.end()});
    leftOutNames.sort();
    QJsonArray warnings = evidence["warnings"].toArray();
    for (const Warning& warning : exported.found ? exported.found->warnings() : QList<Warning>())
        warnings << warning.toString();
    if (const QString why = investigation.whyNoSuspects(); !why.isEmpty())
        warnings << why;
    for (const QString& warning : exported.warnings + modelWarnings(investigation) +
                                      (investigation.clues() ? investigation.clues()->warnings : QStringList()))
        warnings << warning;
    QJsonArray similar;
    for (const SimilarBug& each : investigation.memory().similarBugs)
        similar << QJsonObject{{"id", each.id},
                               {"title", each.title},
                               {"likeness", each.likeness},
                               {"faults", QJsonArray::fromStringList(each.culprits)},
                               {"fix", each.fix}};
    QJsonArray memory;
    for (const ApprovedEntry& entry : investigation.applyingEntries())
        memory << QJsonObject{{"id", entry.id},
                              {"step", stepIds[int(entry.advice.step)]},
                              {"text", entry.advice.headline()},
                              {"effect", entry.advice.rule.describe().join(' ')}};

    const Clues clues = exported.publicClues();
    const EvidenceBasis basis = basisOf(investigation.bug());
    QJsonObject json = {{"version", 1},
                        {"evidence", QJsonObject{{"kind", basis.id}, {"advice", basis.advice}}},
                        {"confidence", confidenceAsJson(exported)},
                        {"engine", engineIds()[int(investigation.settings().engine)]},
                        {"tests", totalsAsJson(run.evidence())},
                        {"failures", failures},
                        {"leftOut", QJsonArray::fromStringList(leftOutNames)},
                        {"suspects", suspectsAsJson(exported, investigation, exported.suspects)},
                        {"cause", causeAsJson(clues)},
                        {"fixes", fixesAsJson(clues)},
                        {"values", valuesAsJson(clues.values)},
                        {"groups", groups},
                        {"similar", similar},
                        {"memory", memory},
                        {"warnings", warnings}};
    if (const std::optional<LineHistory> history = exported.historyOfFirst(task))
        json["lastChange"] = QJsonObject{{"commit", history->commit.isEmpty() ? QJsonValue() : history->commit},
                                         {"text", history->description()},
                                         {"diff", history->diff}};
    if (exported.found)
        json["reports"] = exported.found->toJson();
    if (exported.notes != Notes())
        json["notes"] = exported.notes.toJson();
    if (investigation.clues())
        json["pinpoint"] = cluesAsJson(investigation.bug(), clues);
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        json["model"] = modelAsJson(investigation);
    return QJsonDocument(exported.ignored.removedFrom(json)).toJson();
}

} // namespace faultline
