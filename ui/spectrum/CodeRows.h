#pragma once

#include "evidence/Spectrum.h"
#include "source/SourceFile.h"

#include <QSet>

namespace faultline {

/// One row of the spectrum: a line of code, a part of one that is too long, or a folded comment.
struct CodeRow {
    int line = 0;
    QString text;
    /// It goes on from the row before, which has the line's counts.
    bool isContinuation = false;
    /// The lines that a folded comment stands for; 0 for code.
    int foldedLines = 0;
};

/// The comments and doc strings of four lines or more. Each is given by its first line and its last.
QMap<int, int> longCommentsIn(const SourceFile& file, const QStringList& lines, const LineTable& covered);

/// No row's text is longer than `width` characters, apart from that of a folded comment.
std::vector<CodeRow> codeRowsOf(const QStringList& lines, const QMap<int, int>& folded, int width);

} // namespace faultline
