#pragma once

#include "memory/SolvedRecord.h"
#include "ranking/Suspects.h"

namespace faultline {

/// A bug whose answer is known. Only training and scoring read `faults`; the engine gets what `open` gives.
struct SolvedBug {
    QString id;
    QString project;
    std::function<std::shared_ptr<const Bug>(const Task&)> open;
    QList<Fault> faults;
    /// Empty if the fix is not known.
    QString patch;
    /// When it was solved, as in 2024-03-19; empty if that is not known.
    QString date;
    QString title;

    bool isFaulty(const Suspect& suspect) const;
};

/// The place of the best faulty suspect, after every innocent one that ties with it; 0 if none is listed.
int worstCaseRank(const std::vector<Suspect>& suspects, const SolvedBug& bug);

/// Reads `bugs.jsonl` in `folder`, whose reports are at PROJECT/ID with any extension, and sources at `sources`/ID.
std::vector<SolvedBug> readSolvedBugs(const QString& folder, const QString& sources);

/// Those that the team has recorded for a project, oldest first. What cannot be read is added to `problems`.
std::vector<SolvedBug> solvedBugsOf(const QString& projectFolder, QStringList& problems);

/// Records past bugs as the project's own, and gives how many. Those that cannot be read are added to `problems`.
int importSolvedBugs(const std::vector<SolvedBug>& bugs, const QString& projectFolder, bool shares,
                     QStringList& problems, const Task& task);

/// The positions of the bugs that have one of these ids or projects. A name that none has is an Error.
std::vector<int> bugsNamed(const std::vector<SolvedBug>& bugs, const QStringList& names);

/// Those bugs themselves; with no names, all.
std::vector<SolvedBug> onlyNamed(const std::vector<SolvedBug>& bugs, const QStringList& names);

/// How much of a bug's evidence the engine gets to see.
enum class EvidenceShown { Everything, WholeRunCoverage, ReportOnly, TraceOnly, NamesOnly, MessageOnly };
/// "all", "whole-run", "report", "trace", "names", "message", in the order of EvidenceShown.
const QStringList& shownIds();

/// The bug as it would be with less evidence.
std::shared_ptr<const Bug> withOnly(EvidenceShown shown, const std::shared_ptr<const Bug>& bug, const Task& task);

} // namespace faultline
