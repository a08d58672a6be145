#pragma once

#include "llm/Prompt.h"
#include "source/SourceFile.h"

#include <map>

namespace faultline {

/// Some lines of a file as they are written, of which a prompt gets as many as fit.
class CodeLines {
public:
    using Margin = std::function<QString(int line)>;

    /// From its decorators on. Code outside functions comes without the comments there, which are other methods'.
    CodeLines(MethodRef method, const Margin& marginOf);
    CodeLines(const SourceFile& file, int first, int last, const Margin& marginOf);

    /// If not all fit, it takes the heading, then each of `wanted` with the conditions around it, then the lines that
    /// `ran` accepts, then other code, and comments last.
    Excerpt within(int tokens, const std::vector<int>& wanted, const std::function<bool(int line)>& ran = {}) const;

private:
    void addLines(int first, int last, const Margin& marginOf, const std::function<bool(int line)>& accepts);
    std::vector<int> inOrderOfNeed(const std::vector<int>& wanted, const std::function<bool(int line)>& ran) const;

    const SourceFile& m_file;
    /// Those of the heading, which are never left out.
    std::vector<int> m_heading;
    /// An empty text stands for a line that is never shown.
    std::map<int, QString> m_lines;
    /// For each line, the nearest before it that is indented less, such as its `else`.
    std::map<int, int> m_openers;
};

} // namespace faultline
