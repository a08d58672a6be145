#pragma once

#include "common/LinkedText.h"
#include "memory/Entry.h"

namespace faultline {

class MemoryDocument;

/// What an entry says or would change, what speaks for it, and its history.
RichText pageOf(const Entry& entry, const QStringList& flags, const MemoryDocument& memory);

/// One line that stands for the advice.
QString headlineOf(const Advice& advice);

} // namespace faultline
