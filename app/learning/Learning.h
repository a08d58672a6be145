#pragma once

#include "learning/Replay.h"
#include "llm/Conversation.h"

namespace faultline {

/// For a model.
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

/// Rules that lower a method which has outranked a fault. Each is made from one bug, and proposed only if the others
/// show that it helps, and not by chance. Nothing is proposed that an entry of any status says already.
QList<Proposal> learnWithoutModel(const Replays& replays, const QList<Entry>& entries, const Task& task);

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
