#pragma once

#include "evaluation/Evaluation.h"

#include <QJsonObject>

namespace faultline {

/// One way of ranking lines, over all bugs.
struct StudyArm {
    /// A formula's id or "builtin", and the clues that were added: "features", "mutants", both, or none.
    QString engine;
    QStringList additions;
    std::vector<ScoredBug> trials;
};

/// The study of execution features, at line level: five formulas with features and without, and the built-in engine
/// with features, mutants, both and neither. Each bug's tests are run once for all of them.
std::vector<StudyArm> runStudy(const std::vector<SolvedBug>& bugs, const EvaluationSettings& settings,
                               const Task& task);

/// Each arm's figures, how they compare with its engine alone, and the verdict by the study's rule.
QJsonObject studyAsJson(const std::vector<StudyArm>& arms);
QString studyAsText(const QJsonObject& study);

} // namespace faultline
