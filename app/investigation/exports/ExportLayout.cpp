#include "investigation/exports/ExportLayout.h"

#include "investigation/exports/EvidenceText.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ValueText.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

namespace {

/// A ticket has a limit on its length. The other formats have them all.
constexpr size_t maxFailures = 50;
constexpr size_t suspectsWithSource = 5;
constexpr int linesAround = 4;

} // namespace

void ExportLayout::layOut(const Export& exported)
{
    heading(1, exported.title());
    paragraph(exported.run().evidence().summary());
    if (!exported.headline().isEmpty())
        paragraph(exported.headline());
    for (const TestedFix& fix : exported.publicClues().fixes) {
        if (fix.origin != TestedFix::Mutant)
            code(exported.ignored.removedFrom(fix.diff.trimmed()));
    }
    paragraph(exported.remarks().join(' '));
    if (exported.notes != Notes()) {
        heading(2, Tr::tr("Notes"));
        for (const QString& line : exported.notes.text.split('\n', Qt::SkipEmptyParts))
            paragraph(line);
        QStringList items;
        for (const auto& [place, note] : exported.notes.atLines.asKeyValueRange())
            items << linkTo(place).text + ": " + note;
        list(items);
    }
    memory(exported);
    if (!exported.suspects.empty()) {
        heading(2, Tr::tr("Suspects"));
        ranking(exported.suspects);
    }
    if (const RecordedValues values = exported.publicClues().values; !values.calls.isEmpty()) {
        heading(2, Tr::tr("Values"));
        paragraph(describe(values));
        code(exported.ignored.removedFrom(valuesAsLines(values).join('\n')));
    }
    heatmap();
    failures(exported);
    for (const RankedGroup& group : exported.separateGroups()) {
        heading(2, exported.headingOf(group));
        paragraph(firstFew(namesOf(exported.run(), group.tests), 10));
        ranking(group.suspects);
    }
    if (!exported.suspects.empty())
        heading(2, Tr::tr("Reasons"));
    for (size_t index = 0; index < exported.suspects.size(); ++index)
        details(exported, exported.suspects[index], index < suspectsWithSource);
    for (const MutantOutcome& mutant : exported.publicClues().mutants) {
        if (!mutant.repair.isEmpty()) {
            heading(2, Tr::tr("A change that makes the tests pass"));
            paragraph(describe(mutant));
            code(mutant.repair.chopped(1));
        }
    }
}

void ExportLayout::memory(const Export& exported)
{
    const QList<SimilarBug>& similarBugs = exported.investigation.memory().similarBugs;
    QStringList entries;
    for (const ApprovedEntry& entry : exported.investigation.applyingEntries())
        entries << exported.lineOf(entry);
    if (entries.isEmpty() && similarBugs.isEmpty())
        return;
    heading(2, Tr::tr("From the project's memory"));
    if (!entries.isEmpty())
        list(entries);
    for (const SimilarBug& similar : similarBugs) {
        paragraph(similar.describe());
        if (!similar.fix.isEmpty())
            code(exported.ignored.removedFrom(similar.fix));
    }
}

void ExportLayout::ranking(const std::vector<Suspect>& suspects)
{
    QList<QStringList> rows = {{Tr::tr("Rank"), Tr::tr("Score"), Tr::tr("Suspect"), Tr::tr("Place")}};
    for (const Suspect& suspect : suspects)
        rows << QStringList{formatRank(suspect), formatScore(suspect.score), suspect.name(), placeOf(suspect)};
    table(rows);
}

void ExportLayout::details(const Export& exported, const Suspect& suspect, bool withSource)
{
    heading(3, formatRank(suspect) + " · " + suspect.name() + " · " + placeOf(suspect));
    list(exported.publicReasons(suspect, reasonsFor(exported.investigation, suspect)));
    if (withSource && !exported.ignored.covers(suspect.file()) && suspect.focusLine <= suspect.method.file->lineCount)
        source(suspect, std::max(1, suspect.focusLine - linesAround),
               std::min(suspect.method.file->lineCount, suspect.focusLine + linesAround));
}

void ExportLayout::failures(const Export& exported)
{
    const std::span<const Symptom> all = exported.run().symptoms();
    if (!all.empty())
        heading(2, Tr::tr("Failures"));
    for (const Symptom& symptom : atMost(maxFailures, all)) {
        heading(3, Export::labelOf(exported.run().evidence().tests[symptom.test]));
        if (const QString message = exported.publicMessageOf(symptom); !message.isEmpty())
            code(message);
    }
    if (all.size() > maxFailures)
        paragraph(
            Tr::tr("The other %1 are in the JSON and CSV exports.").arg(grouped(qint64(all.size() - maxFailures))));
}

} // namespace faultline
