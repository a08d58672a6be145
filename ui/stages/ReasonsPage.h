#pragma once

#include "common/LinkedText.h"
#include "session/Results.h"

namespace faultline {

/// The suspect's name, place, rank and number.
void describeSuspect(RichText& page, const Results& results, const Suspect& suspect);
/// Its reasons under `heading`, and which kinds of evidence count for it and against it.
void describeReasons(RichText& page, const Results& results, const Suspect& suspect, const QString& heading);

} // namespace faultline
