#include "stages/FindingsPage.h"

#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ValueText.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr qsizetype findingsShown = 6;

void addWrittenFixes(RichText& page, const Clues& clues)
{
    for (const TestedFix& fix : clues.fixes) {
        if (fix.origin != TestedFix::Typed && fix.origin != TestedFix::Model)
            continue;
        QList<Link> links;
        for (const LineRange& range : fix.lines)
            links << linkTo({range.file, range.line});
        page.heading(fix.origin == TestedFix::Typed ? Tr::tr("Your edit") : Tr::tr("The model's patch"));
        page.paragraph(describe(fix), links);
        page.changedLines(fix.diff);
        if (fix.origin == TestedFix::Model)
            page.note(Tr::tr("The model's hypothesis: %1 The patch fits the tests, and may still be wrong. Read it "
                             "before you apply it.")
                          .arg(fix.hypothesis));
    }
}

void addCause(RichText& page, const Clues& clues)
{
    const Cause& cause = clues.cause;
    QList<Link> links;
    for (const LineRange& range : cause.lines)
        links << linkTo({range.file, range.line});
    if (cause.kind == Cause::Order) {
        page.heading(Tr::tr("The tests that make it fail"));
        page.paragraph(cause.tests.join(", "), links);
    }
    const auto fix = std::ranges::find(clues.fixes, TestedFix::Revert, &TestedFix::origin);
    if (fix != clues.fixes.end()) {
        page.heading(fix == clues.fixes.begin() ? Tr::tr("The fix") : Tr::tr("Another fix"));
        page.paragraph(describe(*fix), links);
        page.changedLines(fix->diff);
        page.note(Tr::tr("It also takes back whatever that change was meant to do. Read it before you apply it."));
    } else if (cause.kind == Cause::Change && !links.isEmpty()) {
        page.heading(Tr::tr("The lines that broke it"));
        page.paragraph(cause.undoing.isEmpty() ? Tr::tr("They are now here:")
                                               : Tr::tr("Undoing them would look like this:"),
                       links);
        page.changedLines(cause.undoing);
    }
}

void addMutants(RichText& page, const Clues& clues)
{
    QList<MutantOutcome> mending = clues.mutants;
    mending.removeIf([](const MutantOutcome& mutant) { return mutant.fixed == 0 || mutant.broken > 0; });
    std::ranges::stable_sort(mending, {}, [](const MutantOutcome& mutant) {
        return std::tuple(mutant.repair.isEmpty(), -mutant.fixed, mutant.broken);
    });
    QSet<Location> told;
    std::optional<bool> wasRepair;
    for (const MutantOutcome& mutant : std::as_const(mending)) {
        if (told.contains(mutant.location) || told.size() == findingsShown)
            continue;
        told << mutant.location;
        const bool isRepair = !mutant.repair.isEmpty();
        if (wasRepair != isRepair) {
            wasRepair = isRepair;
            page.heading(isRepair ? Tr::tr("Changes that make the tests pass")
                                  : Tr::tr("Changes that mend a failing test"));
            if (isRepair)
                page.note(Tr::tr("Passing tests do not prove a change right. Read it before you apply it."));
        }
        page.paragraph(describe(mutant), {linkTo(mutant.location)});
        if (isRepair)
            page.changedLines(mutant.repair);
    }
}

void addFeatures(RichText& page, const Clues& clues)
{
    const QList<Feature> features = notableFeatures(clues).mid(0, findingsShown);
    if (!features.isEmpty())
        page.heading(Tr::tr("What sets the failing tests apart"));
    for (const Feature& feature : features)
        page.paragraph(describe(feature), {linkTo(feature.location)});
}

} // namespace

RichText findingsPage(const Clues* clues)
{
    RichText page;
    if (!clues) {
        page.note(
            Tr::tr("The ranking is a guess. Pinpoint runs the tests to find out: alone and after other tests, on "
                   "earlier commits, and with suspect lines changed a little. It stops as soon as a cause is proven."));
        return page;
    }
    for (const QString& warning : clues->warnings)
        page.warning(warning);
    addWrittenFixes(page, *clues);
    addCause(page, *clues);
    addMutants(page, *clues);
    addFeatures(page, *clues);
    if (!clues->values.calls.isEmpty()) {
        page.heading(Tr::tr("Values"));
        page.paragraph(describe(clues->values), {linkTo(clues->values.calls.first().heading)});
    }
    // Pinpoint has not run, or not to its end.
    if (clues->seconds == 0)
        return page;
    page.heading(Tr::tr("What was done"));
    page.note((clues->notes + QStringList{Tr::tr("Pinpoint took %1 s.").arg(qRound(clues->seconds))}).join(' '));
    return page;
}

} // namespace faultline
