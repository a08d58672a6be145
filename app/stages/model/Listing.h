#pragma once

#include "llm/Prompt.h"
#include "stages/FixedRules.h"

namespace faultline {

/// A method for a prompt, with its place in the built-in order.
struct Listed {
    const Candidate* candidate = nullptr;
    int rank = 0;
};

/// The label, then the built-in rank and the facts behind it.
QString headingOf(const Bug& bug, const Listed& listed);

/// Numbered source under headings. The first methods get the most room; one that does not fit keeps its declaration
/// and its most suspect lines, and the last get only their headings.
Excerpt listMethods(const Bug& bug, const std::vector<Listed>& methods, int tokens);

/// A test or a helper, keeping the lines around `markedLine` if it does not fit.
Excerpt listTestCode(MethodRef method, int markedLine, int tokens);

} // namespace faultline
