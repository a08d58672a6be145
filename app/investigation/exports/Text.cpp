#include "investigation/exports/Report.h"

#include "investigation/Export.h"
#include "investigation/ModelReport.h"
#include "stages/pinpoint/Telling.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

namespace {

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

QString rowOf(const Suspect& suspect)
{
    return QString("%1  %2  %3  %4")
        .arg(formatRank(suspect).rightJustified(4), formatScore(suspect.score).rightJustified(6), suspect.name(),
             placeOf(suspect));
}

} // namespace

QString asText(const Report& report, const Task&)
{
    const Investigation& investigation = report.investigation;
    QStringList lines = {report.run().evidence().summary()};
    for (const Symptom& symptom : report.run().symptoms()) {
        if (const TestCase& test = report.run().evidence().tests[symptom.test]; !test.reruns.description().isEmpty())
            lines << "  " + Report::labelOf(test);
    }
    if (!report.suspects.empty())
        lines << QString() << investigation.review()->text << QString();
    for (const Suspect& suspect : report.suspects) {
        lines << rowOf(suspect);
        for (const QString& reason : reasonsFor(investigation, suspect))
            lines << QString(14, ' ') + "- " + reason;
    }
    for (const RankedGroup& group : report.separateGroups()) {
        lines << QString() << report.headingOf(group) + " · " + elided(titleOf(report.run(), group.tests), 100)
              << "  " + firstFew(namesOf(report.run(), group.tests));
        std::ranges::transform(group.suspects, std::back_inserter(lines), rowOf);
    }
    if (!report.suspects.empty())
        lines << QString();
    lines << report.remarks();
    if (!report.notes.text.isEmpty())
        lines << report.notes.text;
    for (const auto& [place, note] : report.notes.atLines.asKeyValueRange())
        lines << linkTo(place).text + ": " + note;
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        lines << modelAsText(investigation);
    if (investigation.clues())
        lines << cluesAsText(*investigation.clues());
    return withoutControlCodes(lines.join('\n') + '\n');
}

} // namespace faultline
