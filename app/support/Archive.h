#pragma once

#include "support/Input.h"
#include "support/Task.h"

namespace faultline {

/// Calls `visit` for the file at `path` ("-" is standard input) or, if that is an archive, for each file in it.
/// Compression is undone and nothing is written to disk. Errors come out with the file's name in front.
void forEachPackedFile(const QString& path, const Task& task,
                       const std::function<void(Input& input, bool inArchive)>& visit);

/// Writes a file too large to hold, whole or not at all, and with gzip if its name ends in ".gz".
void writeInPieces(const QString& path,
                   const std::function<void(const std::function<void(const QByteArray&)>& write)>& produce);

} // namespace faultline
