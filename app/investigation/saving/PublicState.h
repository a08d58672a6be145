#pragma once

#include "investigation/saving/StateCodec.h"
#include "source/IgnoredTextFilter.h"

namespace faultline {

// What a saved file has of the state and the records: no profile, address, local path or ignored text.

QJsonObject publicState(const Investigation& investigation, const ViewState& view, const IgnoredTextFilter& ignored);
QJsonObject publicRecords(Investigation investigation, bool keepsPrompts, const IgnoredTextFilter& ignored);
/// Transcripts keep their figures. Their errors, and the files that await a reply, are the sender's own business.
QJsonObject withPublicTranscripts(const QJsonObject& records, bool keepsPrompts);

} // namespace faultline
