#pragma once

#include "common/LinkedText.h"

namespace faultline {

struct Clues;

/// What Pinpoint has found or, for null, what it would do.
RichText findingsPage(const Clues* clues);

} // namespace faultline
