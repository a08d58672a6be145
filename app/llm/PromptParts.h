#pragma once

#include "llm/Transcript.h"

namespace faultline {

/// What a prompt that was sent holds in its template's slot of that name, without the fence. Empty if the slot was, or
/// if the template has changed since.
QString slotOf(const Exchange& exchange, const QString& slot);

} // namespace faultline
