#pragma once

#include "learning/Replay.h"
#include "llm/Conversation.h"

namespace faultline {

/// The solved bugs, replayed without an entry and with it, beside all else that is approved.
/// Where a change is proposed, "without" is the entry as it stands.
struct EntryEffect {
    struct Row {
        QString bug;
        /// The fault's rank; 0 if it is no suspect.
        int before = 0;
        int after = 0;

        /// "3 → 1".
        QString describe() const;
    };

    /// Those that moved first.
    QList<Row> rows;
    /// The bugs that it was learned from have no row, as doing well on those proves nothing.
    int sources = 0;
    Transcript transcript;

    /// How many got better and worse.
    QString summary() const;
};

EntryEffect effectOfRule(const Entry& entry, const QList<Entry>& entries, const Replays& replays, const Task& task);
/// Runs the stages twice on each bug.
EntryEffect effectWithModel(const Entry& entry, const QList<Entry>& entries, const std::vector<SolvedBug>& bugs,
                            Conversation& conversation, const Task& task);

/// The fault's rank when the stages run with a model, and the number of suspects. What passes is added to `transcript`.
std::pair<int, int> rankWithModel(const SolvedBug& solved, const StageInputs& inputs, Conversation& conversation,
                                  Transcript& transcript, const Task& task);

} // namespace faultline
