#pragma once

#include "llm/Prompt.h"
#include "stages/FixedRules.h"

namespace faultline {

/// A method for a prompt, with its place in the built-in order.
struct Listed {
    const Candidate* candidate = nullptr;
    /// 0 for code that the ranker has not seen.
    int rank = 0;
};

/// The label, then the built-in rank and the facts behind it.
QString headingOf(const Bug& bug, const Listed& listed);

/// Numbered source under headings. The first methods get the most room. One that does not fit keeps its declaration,
/// its most suspect lines and what the failing tests ran, and the last are left out.
Excerpt listMethods(const Bug& bug, const std::vector<Listed>& methods, int tokens);

/// Gives a line's number, and a star if a failing test ran it. The bug and the file must outlive it.
std::function<QString(int line)> numberedMargin(const Bug& bug, const SourceFile& file);

} // namespace faultline
