#pragma once

#include "experiments/FixCheck.h"
#include "stages/model/PromptContext.h"

namespace faultline {

/// What a model is told of its earlier tries.
struct PatchHistory {
    /// As the model gave them, and what came of each.
    QStringList patches;
    QStringList outcomes;
    /// The names of the code that it has asked to see.
    QStringList asked;
    bool isLastTry = false;
};

struct ProposedPatch {
    QString hypothesis;
    /// Empty if it cannot be tried.
    FixCandidate candidate;
    /// The edits in a few lines, and why they are refused if they are. Both are for the model.
    QString text;
    QString objection;
    /// As the model names them.
    QStringList files;
};

/// `suspects` are the best first, and must outlive the question.
Question patchQuestion(const PromptContext& context, const std::vector<Candidate>& suspects, const Opinion* opinion,
                       const PatchHistory& history, const Task& task);

/// It refuses to change tests, their settings, a file that git ignores or that is no source, and more than a few lines.
ProposedPatch patchIn(const QJsonObject& reply, const PromptContext& context, const std::vector<Candidate>& suspects);

} // namespace faultline
