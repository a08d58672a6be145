#pragma once

#include "learning/Replay.h"
#include "llm/Conversation.h"

namespace faultline {

struct LearningSchedule {
    int batch = 5;
    int rounds = 3;
};

struct Proposal {
    Advice advice;
    EntryOrigin origin;
    /// The id of the entry that it would change; empty for a new one.
    QString replaces;
};

/// "built-in", as an entry's origin has it.
inline const QString builtInLearner = QStringLiteral("built-in");

/// With no model: new weights for the ranker, then rules from what it still gets wrong, a batch of bugs in each round.
/// Each is proposed only if it helps on solved bugs that it was not made from. Nothing is proposed that an entry of
/// any status says already.
QList<Proposal> learnWithoutModel(const Replays& replays, const QList<Entry>& entries, LearningSchedule schedule,
                                  const Task& task);
std::optional<Proposal> tuneRanker(const Replays& replays, const QList<ApprovedEntry>& approved, const Task& task);

struct ModelLearning {
    QList<Proposal> proposals;
    int rounds = 0;
    /// If a reply is awaited or the model has stopped answering, there are no proposals yet. The same call then
    /// takes it up again, since replies are cached and the requests are the same.
    Transcript transcript;
    bool isFinished = false;
};

/// MemFL's learning: a report on each bug of one batch, then rounds in which the stages run on the batch and each
/// step's guidance is rewritten from its output, until none changes.
ModelLearning learnWithModel(const std::vector<SolvedBug>& bugs, const QList<Entry>& entries, const StageInputs& inputs,
                             LearningSchedule schedule, Conversation& conversation, const Task& task);
/// Roughly, for so many runs of the stages.
Usage estimateRuns(const Profile& profile, int runs);

/// With every round.
Usage estimateLearning(const Profile& profile, LearningSchedule schedule, int solvedBugs);

/// Puts up for review those proposals that no entry says already, and gives their entries.
QList<Entry> fileProposals(const QString& projectFolder, const QList<Proposal>& proposals);

} // namespace faultline
