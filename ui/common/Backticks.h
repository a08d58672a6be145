#pragma once

#include <QString>

class QTextDocument;

namespace faultline {

// Models, people and Pinpoint put code between backticks, which no reader should see.

/// For plain text: in quotation marks instead.
QString withQuotedCode(const QString& text);
/// Escaped for HTML, and in <code> instead.
QString htmlWithCode(const QString& text);
/// For text that is being edited: shows the code as such, and shrinks the backticks out of sight.
void highlightCode(QTextDocument* document);

} // namespace faultline
