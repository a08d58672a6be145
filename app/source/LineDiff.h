#pragma once

#include "source/SourceFile.h"

namespace faultline {

/// Three bytes for each line, whatever white space it has.
QByteArray hashLines(const QByteArray& text);

/// The number that each earlier line has in `now`, indexed by its old one; 0 for a line that is gone. A line that was
/// edited in place keeps its place, and no line goes to a method that is new. `textThen` may be unknown, and so empty.
QList<int> matchLines(const QByteArray& hashesThen, const QByteArray& textThen, const SourceFile& now);

/// Indexed by line number, so one longer than the file: false for a blank line, and for one that is all comment.
std::vector<bool> linesWithCode(const QString& path, const QByteArray& text);

} // namespace faultline
