#pragma once

#include "investigation/Investigation.h"
#include "learning/SolvedBugs.h"

namespace faultline {

/// A solved bug, ranked once and cut down to what an approved entry can change, so that hundreds can be held and ranked
/// again at once. It gives the ranks that the stages would.
class Replay {
public:
    /// A null `ranker` is the shipped one. Throws an Error if the bug cannot be read.
    Replay(const SolvedBug& solved, const std::shared_ptr<const Ranker>& ranker, const Task& task);

    QString id;
    FailureFacts facts;
    /// Without lines, and with files that have only their declarations.
    std::vector<Candidate> candidates;
    Measurements measurements;

    bool isFaulty(MethodRef method) const { return m_faulty.contains(method); }
    /// Of the best faulty method, with ties against it; 0 if none is a suspect.
    int rankWith(const QList<ApprovedEntry>& approved) const;
    /// Best first, with chances that add up to 1.
    std::vector<ScoredMethod> orderWith(const QList<ApprovedEntry>& approved) const;
    /// The innocent methods that rank above it, best first.
    QList<MethodRef> rivalsWith(const QList<ApprovedEntry>& approved) const;

private:
    std::vector<std::unique_ptr<SourceFile>> m_files;
    QSet<MethodRef> m_faulty;
};

using Replays = std::vector<std::shared_ptr<const Replay>>;

/// On all cores. A bug that cannot be read is left out, and added to `problems`.
Replays replaysOf(const std::vector<SolvedBug>& bugs, const std::shared_ptr<const Ranker>& ranker,
                  QStringList& problems, const Task& task);

} // namespace faultline
