#pragma once

#include <Qsci/qscilexer.h>

#include <memory>

namespace faultline {

/// Syntax colours for one text, in the application's current theme. KSyntaxHighlighting supplies them where
/// the build found it, and QScintilla's own lexers elsewhere. Null means plain text.
std::unique_ptr<QsciLexer> makeLexer(const QString& fileName);

} // namespace faultline
