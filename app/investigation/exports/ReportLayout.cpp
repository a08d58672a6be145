#include "investigation/exports/ReportLayout.h"

#include "investigation/Export.h"
#include "stages/pinpoint/Telling.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

namespace {

/// A ticket has a limit on its length. The other formats have them all.
constexpr size_t maxFailures = 50;
constexpr size_t suspectsWithSource = 5;
constexpr int linesAround = 4;

} // namespace

void ReportLayout::layOut(const Report& report)
{
    heading(1, report.title());
    paragraph(report.run().evidence().summary());
    paragraph(report.remarks().join(' '));
    if (report.notes != Notes()) {
        heading(2, Tr::tr("Notes"));
        for (const QString& line : report.notes.text.split('\n', Qt::SkipEmptyParts))
            paragraph(line);
        QStringList items;
        for (const auto& [place, note] : report.notes.atLines.asKeyValueRange())
            items << linkTo(place).text + ": " + note;
        list(items);
    }
    if (!report.suspects.empty()) {
        heading(2, Tr::tr("Suspects"));
        ranking(report.suspects);
    }
    heatmap();
    failures(report);
    for (const RankedGroup& group : report.separateGroups()) {
        heading(2, report.headingOf(group));
        paragraph(firstFew(namesOf(report.run(), group.tests), 10));
        ranking(group.suspects);
    }
    if (!report.suspects.empty())
        heading(2, Tr::tr("Reasons"));
    for (size_t index = 0; index < report.suspects.size(); ++index)
        details(report, report.suspects[index], index < suspectsWithSource);
    for (const MutantOutcome& mutant : report.publicClues().mutants) {
        if (!mutant.repair.isEmpty()) {
            heading(2, Tr::tr("A change that makes the tests pass"));
            paragraph(describe(mutant));
            code(mutant.repair.chopped(1));
        }
    }
}

void ReportLayout::ranking(const std::vector<Suspect>& suspects)
{
    QList<QStringList> rows = {{Tr::tr("Rank"), Tr::tr("Score"), Tr::tr("Suspect"), Tr::tr("Place")}};
    for (const Suspect& suspect : suspects)
        rows << QStringList{formatRank(suspect), formatScore(suspect.score), suspect.name(), placeOf(suspect)};
    table(rows);
}

void ReportLayout::details(const Report& report, const Suspect& suspect, bool withSource)
{
    heading(3, formatRank(suspect) + " · " + suspect.name() + " · " + placeOf(suspect));
    list(report.publicReasons(suspect, reasonsFor(report.investigation, suspect)));
    if (withSource && !report.ignored.covers(suspect.file()) && suspect.focusLine <= suspect.method.file->lineCount)
        source(suspect, std::max(1, suspect.focusLine - linesAround),
               std::min(suspect.method.file->lineCount, suspect.focusLine + linesAround));
}

void ReportLayout::failures(const Report& report)
{
    const std::span<const Symptom> all = report.run().symptoms();
    if (!all.empty())
        heading(2, Tr::tr("Failures"));
    for (const Symptom& symptom : all.first(std::min(all.size(), maxFailures))) {
        heading(3, Report::labelOf(report.run().evidence().tests[symptom.test]));
        if (const QString message = report.publicMessageOf(symptom); !message.isEmpty())
            code(message);
    }
    if (all.size() > maxFailures)
        paragraph(
            Tr::tr("The other %1 are in the JSON and CSV exports.").arg(grouped(qint64(all.size() - maxFailures))));
}

} // namespace faultline
