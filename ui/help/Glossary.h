#pragma once

#include "common/LinkedText.h"

namespace faultline {

/// The words that the window uses, each in a sentence or two.
RichText glossaryPage();

} // namespace faultline
