#include "investigation/exports/Export.h"

#include "investigation/ModelUsage.h"
#include "investigation/exports/EvidenceText.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ValueText.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

namespace {

QStringList cluesAsText(const Clues& clues)
{
    QStringList lines = {
        (clues.notes + QStringList{Tr::tr("Pinpoint took %1 s.").arg(qRound(clues.seconds))}).join(' ')};
    if (!clues.values.calls.isEmpty())
        lines << QString() << describe(clues.values) << valuesAsLines(clues.values);
    for (const TestedFix& fix : clues.fixes) {
        if (fix.origin != TestedFix::Mutant)
            lines << QString() << describe(fix) << fix.diff.trimmed();
    }
    for (const MutantOutcome& mutant : clues.mutants) {
        if (!mutant.repair.isEmpty())
            lines << QString() << describe(mutant) + ':' << mutant.repair.chopped(1);
    }
    return lines;
}

/// The review has told of the similar bugs already.
QStringList memoryAsText(const Export& exported)
{
    QStringList lines;
    const QList<SimilarBug>& similarBugs = exported.investigation.memory().similarBugs;
    if (!similarBugs.isEmpty() && !similarBugs.first().fix.isEmpty()) {
        lines << QString() << Tr::tr("The fix of “%1”:").arg(similarBugs.first().title);
        for (const QString& line : similarBugs.first().fix.split('\n'))
            lines << "    " + line;
    }
    const QList<ApprovedEntry> entries = exported.investigation.applyingEntries();
    if (!entries.isEmpty())
        lines << QString() << Tr::tr("From the project's memory:");
    for (const ApprovedEntry& entry : entries)
        lines << "  - " + exported.lineOf(entry);
    return lines;
}

QString rowOf(const Suspect& suspect)
{
    return QString("%1  %2  %3  %4")
        .arg(formatRank(suspect).rightJustified(4), formatScore(suspect.score).rightJustified(6), suspect.name(),
             placeOf(suspect));
}

} // namespace

QString asText(const Export& exported, const Task& task)
{
    const Investigation& investigation = exported.investigation;
    QStringList lines = {exported.run().evidence().summary()};
    for (const Symptom& symptom : exported.run().symptoms()) {
        if (const TestCase& test = exported.run().evidence().tests[symptom.test]; !test.reruns.description().isEmpty())
            lines << "  " + Export::labelOf(test);
    }
    if (!exported.headline().isEmpty())
        lines << QString() << exported.headline();
    if (!exported.suspects.empty())
        lines << QString() << investigation.review()->text << memoryAsText(exported) << QString();
    for (const Suspect& suspect : exported.suspects) {
        lines << rowOf(suspect);
        for (const QString& reason : reasonsFor(investigation, suspect))
            lines << QString(14, ' ') + "- " + reason;
        if (const auto history =
                &suspect == &exported.suspects.front() ? exported.historyOfFirst(task) : std::nullopt) {
            lines << QString(14, ' ') + "- " + history->description();
            const bool isRecent = investigation.changes().touches(suspect.file(), history->line, history->line);
            for (const QString& line : isRecent ? history->diff.split('\n', Qt::SkipEmptyParts) : QStringList())
                lines << QString(18, ' ') + line;
        }
    }
    for (const RankedGroup& group : exported.separateGroups()) {
        lines << QString() << exported.headingOf(group) + " · " + elided(titleOf(exported.run(), group.tests), 100)
              << "  " + firstFew(namesOf(exported.run(), group.tests));
        std::ranges::transform(group.suspects, std::back_inserter(lines), rowOf);
    }
    if (!exported.suspects.empty())
        lines << QString();
    lines << exported.remarks();
    if (!exported.notes.text.isEmpty())
        lines << exported.notes.text;
    for (const auto& [place, note] : exported.notes.atLines.asKeyValueRange())
        lines << linkTo(place).text + ": " + note;
    if (!wholeTranscript(investigation).exchanges.isEmpty())
        lines << modelAsText(investigation);
    if (investigation.clues())
        lines << cluesAsText(*investigation.clues());
    return withoutControlCodes(lines.join('\n') + '\n');
}

} // namespace faultline
