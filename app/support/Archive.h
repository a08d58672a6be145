#pragma once

#include "support/Input.h"
#include "support/Task.h"

namespace faultline {

/// Calls `visit` for the file at `path` ("-" is standard input) or, if that is an archive, for each file in it.
/// Compression is undone and nothing is written to disk. Errors come out with the file's name in front.
void forEachPackedFile(const QString& path, const Task& task,
                       const std::function<void(Input& input, bool inArchive)>& visit);

} // namespace faultline
