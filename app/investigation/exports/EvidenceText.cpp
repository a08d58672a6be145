#include "investigation/exports/EvidenceText.h"

#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {

namespace {

QJsonArray warningsAsJson(const Evidence& evidence)
{
    QJsonArray warnings;
    for (const Warning& warning : evidence.warnings)
        warnings << warning.toString();
    return warnings;
}

} // namespace

QJsonObject totalsAsJson(const Evidence& evidence)
{
    const TestTotals totals = evidence.totals();
    return {{"total", totals.total}, {"failed", totals.failed}, {"skipped", totals.skipped}, {"flaky", totals.flaky}};
}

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

QString formatScore(double score)
{
    if (score > 0 && score < 0.0005)
        return "<0.001";
    return QString::number(score, 'f', score >= 1000 ? 0 : 3);
}

} // namespace faultline
