#pragma once

#include "source/SourceFile.h"

namespace faultline {

/// Parses UTF-8 text with "\n" line ends. Syntax errors cost only the code around them, and a file in a
/// language with no grammar gets one class that holds only loose code.
std::unique_ptr<SourceFile> indexSource(const QString& path, QByteArray text);
/// The same in a given language, whatever the path's extension. The language must outlive the result.
std::unique_ptr<SourceFile> indexSource(const QString& path, QByteArray text, const Language& language);

/// Whether there is a grammar for the file.
bool isIndexable(const QString& path);

} // namespace faultline
