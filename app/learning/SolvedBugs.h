#pragma once

#include "ranking/Suspects.h"

namespace faultline {

struct Fault {
    QString file;
    /// The method around the lines; both 0 if there is none.
    int start = 0;
    int end = 0;
    QList<int> lines;
};

/// A bug whose answer is known. Only training and scoring read `faults`; the engine gets the two paths.
struct SolvedBug {
    QString id;
    QString project;
    QString sourceFolder;
    QString reports;
    QList<Fault> faults;

    bool isFaulty(const Suspect& suspect) const;
};

/// Reads `bugs.jsonl` in `folder`, whose reports are at PROJECT/ID with any extension, and sources at `sources`/ID.
std::vector<SolvedBug> readSolvedBugs(const QString& folder, const QString& sources);

/// The positions of the bugs that have one of these ids or projects. A name that none has is an Error.
std::vector<int> bugsNamed(const std::vector<SolvedBug>& bugs, const QStringList& names);

/// How much of a bug's evidence the engine gets to see.
enum class Shown { Everything, WholeRunCoverage, ReportOnly, TraceOnly };
/// "all", "whole-run", "report", "trace", in the order of Shown.
const QStringList& shownIds();

/// The bug as it would be with less evidence.
std::shared_ptr<const Bug> withOnly(Shown shown, const std::shared_ptr<const Bug>& bug, const Task& task);

} // namespace faultline
