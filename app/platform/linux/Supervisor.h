#pragma once

#include "platform/Process.h"

namespace faultline {

/// For where programs cannot have a process namespace of their own. It puts a shell above the program that adopts its
/// orphans, and kills them all when the program ends or Faultline does.
Launch supervised(Launch launch);

} // namespace faultline
