#pragma once

#include "investigation/Investigation.h"

namespace faultline {

/// The stages' transcripts as one.
Transcript wholeTranscript(const Investigation& investigation);

/// What went wrong with the model, once for each cause, with its cure and what stands instead.
QStringList modelWarnings(const Investigation& investigation);

/// "Built-in rank 3; the model ranks it 1".
QString describe(const RankComparison& opinions);

/// The model's name, and each stage's usage and notes.
QJsonObject modelAsJson(const Investigation& investigation);
QString modelAsText(const Investigation& investigation);

} // namespace faultline
