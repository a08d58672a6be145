#pragma once

#include "stages/model/Declarations.h"
#include "stages/model/PromptContext.h"

namespace faultline {

/// Leads from names to the product's code, beyond the suspects that a prompt lists. It never leads to test code or to a
/// file that git ignores, and takes no name for a path.
class ProjectCode {
public:
    ProjectCode(const PromptContext& context, const Task& task) : m_context(context), m_task(task) {}

    /// A suspect if one has that name, or else any method. A constant stands for the loose code around it.
    MethodRef method(const QString& name) const;
    /// The loose code of the class that should have a method of this name.
    MethodRef homeOfMissing(const QString& name) const;

    PromptSlot constantsSlot(const std::vector<MethodRef>& methods) const;
    /// The labels of the suspects that are not among `shown`.
    PromptSlot othersSlot(const std::vector<MethodRef>& shown) const;
    /// The source of the methods and constants, and the outline of the classes, that a model has asked for. It is
    /// empty if there are none of those names.
    PromptSlot askedSlot(const QStringList& names) const;

private:
    /// Those that the methods read, for the first methods first.
    QList<Declaration> constantsOf(const std::vector<MethodRef>& methods) const;
    /// Those with the last word of the name in their text.
    std::vector<const SourceFile*> filesNaming(const QString& name) const;
    QList<Declaration> constantsNamed(const QString& name) const;
    std::optional<ClassRef> classNamed(const QString& name) const;
    Excerpt listNamed(const QString& name, int tokens) const;

    const PromptContext& m_context;
    const Task& m_task;
};

} // namespace faultline
