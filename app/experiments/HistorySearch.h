#pragma once

#include "experiments/Bisection.h"
#include "experiments/CommitWeights.h"

namespace faultline {

/// Where in the history a test went from passing to failing.
struct Breakage {
    /// One of these did it, newest first. There are several if those between could not be tried.
    QList<Commit> candidates;
    /// The newest version that passed, and the oldest that failed after it.
    QString goodCommit;
    Trial good;
    Trial bad;
    /// The tests that passed in the one and failed in the other.
    QStringList tests;
};

/// Runs the failing tests on a line of earlier versions.
class HistorySearch {
public:
    /// The first of `commits` is known to fail. Each version is run with its own tests where it has the failing one,
    /// unless `usesTodaysTests`.
    HistorySearch(FailureProbe& probe, ProjectVersions& versions, QList<Commit> commits, const Suspicion& suspicion,
                  const QStringList& likelyGood, bool usesTodaysTests);

    /// Missing if no version passed.
    std::optional<Breakage> find();
    /// Tries a few newer versions, and is true if one passes. `find` then gives a later breakage.
    bool passesLater();
    /// The same, but it tries the version before each newer commit that `isRival` accepts, up to a few.
    bool passesBefore(const std::function<bool(const Commit&)>& isRival);
    /// Whether the first commit fails, for a branch of which that is not known.
    FailureProbe::Verdict tryNewest() { return tryVersion(0); }
    /// What is known so far, if there is no breakage to tell of.
    QString progress() const;

private:
    FailureProbe::Verdict tryVersion(int version);

    FailureProbe& m_probe;
    ProjectVersions& m_versions;
    const QList<Commit> m_commits;
    const bool m_usesTodaysTests;
    const int m_testsBirth;
    Bisection m_bisection;
    QMap<int, std::pair<Trial, TrialResult>> m_tried;
};

/// The short hash and the subject, or that it is the uncommitted work.
QString labelOf(const Commit& commit);

} // namespace faultline
