#pragma once

#include "learning/Learning.h"

namespace faultline {

struct LearnRequest {
    QString projectFolder;
    LearningSchedule schedule;
    /// Null for the built-in learner.
    std::shared_ptr<Conversation> conversation;
};

struct LearnResult {
    /// They have been put up for review.
    QList<Entry> proposed;
    /// Entries and solved bugs that could not be read.
    QStringList problems;
    Transcript transcript;
    int rounds = 0;
    /// By the built-in learner.
    int bugsReplayed = 0;
    /// False if a reply is awaited or the model has stopped answering. The same request takes it up again.
    bool isFinished = true;

    QString summary() const;
};

// Both throw an Error if the project has no solved bug.

/// Proposes memory entries from the project's solved bugs.
LearnResult learnEntries(const LearnRequest& request, const Task& task);
Usage estimateLearning(const LearnRequest& request, const Profile& profile, QStringList& problems);

/// A prompt about one of the solved bugs, to show what a model would be sent; empty if there is none.
QString samplePromptOnSolvedBugs(const QString& projectFolder, const Task& task);

} // namespace faultline
