#pragma once

#include "evaluation/Evaluation.h"

#include <QJsonObject>

namespace faultline {

/// A table for each level and kind of evidence, with a row for each project and one for all.
QString evaluationAsText(const std::vector<ScoredBug>& trials);
/// The same, and every trial, so that it can be saved and compared later.
QJsonObject evaluationAsJson(const std::vector<ScoredBug>& trials);
/// Reads what evaluationAsJson gave. Throws an Error that names the file.
std::vector<ScoredBug> readEvaluation(const QString& path);

/// Throws an Error if the runs have no bug in common at the same level and with the same evidence.
QJsonObject comparisonAsJson(const std::vector<ScoredBug>& first, const std::vector<ScoredBug>& second);
QString comparisonAsText(const QJsonObject& comparison);

/// A line of a table in plain text.
QString tableRow(const QString& name, const QStringList& cells, int nameWidth = 14, int cellWidth = 7);

} // namespace faultline
