#pragma once

#include "source/SourceIndex.h"

namespace faultline {

// Parsing is most of the time that reopening an investigation takes, so its results are kept in the cache folder. They
// serve only the very program that wrote them. Neither function throws an Error: a cache that fails is only slow.

/// Keeps the files that are loaded.
void cacheParsed(const SourceIndex& sources, const Task& task);
/// Hands `sources` those of these files that the cache has.
void recallParsed(const SourceIndex& sources, const QStringList& paths, const Task& task);

} // namespace faultline
