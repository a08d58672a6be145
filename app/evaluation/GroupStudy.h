#pragma once

#include "evaluation/Evaluation.h"

#include <QJsonObject>

namespace faultline {

/// For programs with several faults, each an item of its bug's `faults`: how many are found by ranking all failures
/// together, and how many by ranking each group apart.
QJsonObject studyGroups(const std::vector<SolvedBug>& bugs, const EvaluationSettings& settings, const Task& task);
QString groupStudyAsText(const QJsonObject& study);

} // namespace faultline
