#include "investigation/Export.h"

#include "investigation/Basis.h"
#include "investigation/ModelReport.h"
#include "stages/pinpoint/Telling.h"
#include "stages/pinpoint/Weighing.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

QJsonObject totalsAsJson(const Evidence& evidence)
{
    const TestTotals totals = evidence.totals();
    return {{"total", totals.total}, {"failed", totals.failed}, {"skipped", totals.skipped}, {"flaky", totals.flaky}};
}

QJsonArray warningsAsJson(const Evidence& evidence)
{
    QJsonArray warnings;
    for (const Warning& warning : evidence.warnings)
        warnings << warning.toString();
    return warnings;
}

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
    if (!symptom.expected.isEmpty() || !symptom.actual.isEmpty()) {
        failure["expected"] = symptom.expected;
        failure["actual"] = symptom.actual;
    }
    if (symptom.trace.size() > 1)
        failure["rootCause"] =
            QJsonObject{{"type", symptom.rootCause().type}, {"message", symptom.rootCause().message}};
    return failure;
}

QJsonObject suspectAsJson(const Investigation& investigation, const Suspect& suspect)
{
    const Confirmation& confirmation = *investigation.confirmation();
    QJsonArray reasons;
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
                        {"changed", isChanged(suspect, investigation.choices().changes)},
                        {"reasons", reasons}};
    QJsonObject contributions;
    for (const Contribution& contribution : confirmation.contributions(suspect))
        contributions[contribution.id] = std::round(1000 * contribution.weight) / 1000;
    if (!contributions.isEmpty())
        json["contributions"] = contributions;
    if (const auto opinions = confirmation.opinionsOf(suspect.method)) {
        json["builtinRank"] = opinions->builtInRank;
        json["modelRank"] = opinions->modelRank ? opinions->modelRank : QJsonValue();
        if (const Hypothesis* said = opinions->hypothesis)
            json["hypothesis"] =
                QJsonObject{{"text", said->text},
                            {"lines", QJsonArray::fromVariantList({said->lines.begin(), said->lines.end()})},
                            {"check", said->check}};
    }
    return json;
}

QStringList opinionsAsText(const Opinions& opinions)
{
    QStringList lines = {describe(opinions)};
    if (const Hypothesis* said = opinions.hypothesis) {
        QStringList numbers;
        for (const int line : said->lines)
            numbers << QString::number(line);
        if (!said->text.isEmpty())
            lines << Tr::tr("The model's hypothesis: %1").arg(said->text);
        if (!numbers.isEmpty())
            lines << Tr::tr("The lines that it rests on: %1").arg(numbers.join(", "));
        if (!said->check.isEmpty())
            lines << Tr::tr("The model's way to check: %1").arg(said->check);
    }
    return lines;
}

QJsonObject cluesAsJson(const Bug& bug, const Clues& clues)
{
    QJsonObject json = clues.toJson();
    json.remove("transcript");
    QJsonArray features;
    const QJsonArray telling = Clues{.features = tellingFeatures(clues)}.toJson()["features"].toArray();
    for (const Feature& feature : tellingFeatures(clues)) {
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

QStringList cluesAsText(const Clues& clues)
{
    QStringList lines = {
        (clues.notes + QStringList{Tr::tr("Pinpoint took %1 s.").arg(qRound(clues.seconds))}).join(' ')};
    for (const MutantOutcome& mutant : clues.mutants) {
        if (!mutant.repair.isEmpty())
            lines << QString() << describe(mutant) + ':' << mutant.repair.chopped(1);
    }
    return lines;
}

std::optional<Confidence> confidenceIn(const Investigation& investigation, const std::vector<Suspect>& suspects)
{
    return suspects.empty() ? std::nullopt : investigation.confirmation()->confidence(suspects.front().level);
}

} // namespace

QJsonObject evidenceAsJson(const Evidence& evidence)
{
    QJsonArray reports;
    for (const ReportRead& report : evidence.reports)
        reports << QJsonObject{{"file", report.name}, {"format", report.format}};
    QJsonObject json = {{"version", 1}, {"reports", reports}, {"warnings", warningsAsJson(evidence)}};
    if (evidence.hasTestReport || !evidence.tests.empty())
        json["tests"] = totalsAsJson(evidence);
    if (evidence.hasCoverage) {
        const LineTable& lines = evidence.spectrum.lines;
        json["coverage"] = QJsonObject{{"files", lines.files().size()},
                                       {"covered", evidence.coveredLines()},
                                       {"coverable", evidence.knowsCoverableLines ? lines.size() : QJsonValue()},
                                       {"contexts", evidence.contexts}};
    }
    return json;
}

QString evidenceAsText(const Evidence& evidence)
{
    QStringList lines;
    for (const ReportRead& report : evidence.reports)
        lines << Tr::tr("Read %1 as %2").arg(report.name, report.format);
    if (evidence.hasTestReport || !evidence.tests.empty())
        lines << Tr::tr("Tests: %1 in all · %2").arg(grouped(evidence.totals().total), evidence.summary());
    if (evidence.hasCoverage)
        lines << Tr::tr("Coverage: %1").arg(evidence.coverageSummary());
    return lines.join('\n') + '\n';
}

QJsonObject suspectsAsJson(const Investigation& investigation, const std::vector<Suspect>& suspects,
                           const QStringList& moreWarnings)
{
    const Bug& bug = investigation.bug();
    QJsonArray list;
    for (const Suspect& suspect : suspects)
        list << suspectAsJson(investigation, suspect);
    QJsonArray failures;
    for (const Symptom& symptom : bug.symptoms())
        failures << failureAsJson(bug, symptom);
    QJsonArray warnings = warningsAsJson(bug.evidence());
    if (const QString why = investigation.whyNoSuspects(); !why.isEmpty())
        warnings << why;
    for (const QString& warning : moreWarnings + modelWarnings(investigation) +
                                      (investigation.clues() ? investigation.clues()->warnings : QStringList()))
        warnings << warning;
    const Basis basis = basisOf(bug);
    QJsonValue confidence;
    if (const auto known = confidenceIn(investigation, suspects))
        confidence = QJsonObject{{"level", known->ofLines ? "line" : "method"},
                                 {"top1", known->first},
                                 {"top5", known->firstFive},
                                 {"weak", known->isWeak()}};
    QJsonObject json = {{"version", 1},
                        {"evidence", QJsonObject{{"kind", basis.id}, {"advice", basis.advice}}},
                        {"confidence", confidence},
                        {"engine", engineIds()[int(investigation.choices().engine)]},
                        {"tests", totalsAsJson(bug.evidence())},
                        {"failures", failures},
                        {"suspects", list},
                        {"warnings", warnings}};
    QJsonArray similar;
    for (const Precedent& each : investigation.choices().precedents)
        similar << QJsonObject{{"id", each.id},
                               {"title", each.title},
                               {"likeness", each.likeness},
                               {"faults", QJsonArray::fromStringList(each.culprits)}};
    json["similar"] = similar;
    if (investigation.clues())
        json["pinpoint"] = cluesAsJson(bug, *investigation.clues());
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        json["model"] = modelAsJson(investigation);
    return json;
}

QString suspectsAsText(const Investigation& investigation, const std::vector<Suspect>& suspects)
{
    QStringList lines = {investigation.bug().evidence().summary(), {}};
    if (suspects.empty())
        return lines.first() + '\n' + investigation.whyNoSuspects() + '\n';
    lines << investigation.review()->text << QString();
    for (const Suspect& suspect : suspects) {
        lines << QString("%1  %2  %3  %4:%5")
                     .arg(formatRank(suspect).rightJustified(4), formatScore(suspect.score).rightJustified(6),
                          suspect.name(), suspect.file(), QString::number(suspect.focusLine));
        const auto opinions = investigation.confirmation()->opinionsOf(suspect.method);
        QStringList remarks = opinions ? opinionsAsText(*opinions) : QStringList();
        for (const Reason& reason : investigation.confirmation()->reasons(suspect))
            remarks << reason.text;
        for (const QString& remark : remarks)
            lines << QString(14, ' ') + "- " + remark;
    }
    const Basis basis = basisOf(investigation.bug());
    lines << QString() << (basis.description + ' ' + basis.advice).trimmed();
    if (const auto confidence = confidenceIn(investigation, suspects))
        lines << describe(*confidence, investigation.confirmation()->isAdjusted());
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        lines << modelAsText(investigation);
    if (investigation.clues())
        lines << cluesAsText(*investigation.clues());
    return lines.join('\n') + '\n';
}

QString formatScore(double score)
{
    if (score > 0 && score < 0.0005)
        return "<0.001";
    return QString::number(score, 'f', score >= 1000 ? 0 : 3);
}

QString formatRank(const Suspect& suspect)
{
    return (suspect.isTied ? "=" : "") + QString::number(suspect.rank);
}

} // namespace faultline
