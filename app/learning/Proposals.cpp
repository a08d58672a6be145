#include "learning/Learning.h"
#include "memory/Entries.h"
#include "memory/EntryWarnings.h"

namespace faultline {

QList<Entry> fileProposals(const QString& projectFolder, const QList<Proposal>& proposals)
{
    // Read anew, as learning may have taken a long time.
    const QList<Entry> entries = Entries::read(projectFolder).list;
    QSet<QString> said;
    for (const Entry& entry : entries)
        said << gistOf(entry.advice) << gistOf(entry.latest());
    QList<Entry> made;
    for (const Proposal& proposal : proposals) {
        if (said.contains(gistOf(proposal.advice)))
            continue;
        // An entry that awaits review may hold a person's edits, which are not the learner's to replace.
        const auto old = std::ranges::find(entries, proposal.replaces, &Entry::id);
        if (old == entries.end() || old->awaitsReview()) {
            made << Entry::propose(proposal.advice, proposal.origin);
            continue;
        }
        Entry& entry = made.emplace_back(*old);
        entry.edit(proposal.advice, proposal.origin.learner);
        (entry.origin.bugs << proposal.origin.bugs).removeDuplicates();
        entry.origin.note = proposal.origin.note;
    }
    QList<EntryFileChange> revisions;
    std::ranges::transform(made, std::back_inserter(revisions), EntryFileChange::of);
    writeEntryFiles(projectFolder, revisions);
    return made;
}

Usage estimateRuns(const Profile& profile, int runs)
{
    // The means over the corpus, rounded up.
    Usage usage = usageOf(profile, qint64(runs) * 15000, qint64(runs) * 1000);
    usage.requests = 5 * runs;
    usage.isEstimate = true;
    return usage;
}

Usage estimateLearning(const Profile& profile, LearningSchedule schedule, int solvedBugs)
{
    // The reports, and each round's rewriting, take about as much as one more run each.
    return estimateRuns(profile, 1 + schedule.rounds * (std::min(schedule.batch, solvedBugs) + 1));
}

} // namespace faultline
