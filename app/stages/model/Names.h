#pragma once

#include "source/SourceFile.h"

#include <optional>

namespace faultline {

// What prompts call code, and what a name in a reply stands for. Candidates come likeliest first, which decides
// between those that a name fits equally well.

/// "Invoice.total@41".
QString labelOf(MethodRef method);
/// Its name, with its file if another of `among` has that name too.
QString labelOf(ClassRef subject, const std::vector<ClassRef>& among);

/// Takes a label and the ways in which models respell one: "Invoice@total@41", "shop.Invoice#total(int)", "total".
/// A line or a parameter list picks among overloads. Missing if no candidate has that name.
MethodRef matchMethod(const QString& name, const std::vector<MethodRef>& candidates);
std::optional<ClassRef> matchClass(const QString& name, const std::vector<ClassRef>& candidates);

} // namespace faultline
