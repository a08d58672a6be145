#pragma once

#include "investigation/saving/OpenedInvestigation.h"

namespace faultline {

// The keys are part of two stored formats: the user's store and the saved file.
QJsonObject encodeState(const Investigation& investigation, const ViewState& view);
std::pair<StageInputs, ViewState> decodeState(const QJsonObject& state);

/// The records, under keys such as "SET/review" for a model's opinion at a stage and "SET/pinpoint" for the clues.
/// Version 1 of both formats has only the present set's, with no "SET/".
QJsonObject encodeRecords(const Investigation& investigation);
void restoreRecords(const QJsonObject& findings, Investigation& investigation);

} // namespace faultline
