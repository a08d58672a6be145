#pragma once

#include "memory/Rule.h"

namespace faultline {

/// All that a rule can name in a project. It never changes, so threads can share it.
class CodeNames {
public:
    /// Parses every source file.
    CodeNames(const SourceIndex& sources, const Task& task);

    struct Reach {
        int methods = 0;
        int files = 0;
    };

    Reach reachOf(const QString& target) const;
    /// "Invoice: 12 methods in 1 file", or that it matches nothing, with the name that may have been meant.
    QString describe(const QString& target) const;
    /// The product's classes, methods, files and folders, sorted.
    const QStringList& all() const { return m_all; }
    /// The name that a slip of the keys may have turned into `target`; empty if none is near.
    QString nearestTo(const QString& target) const;

private:
    struct Named {
        TargetNames names;
        bool isMethod = false;
    };

    /// File by file.
    std::vector<std::vector<Named>> m_code;
    QStringList m_paths;
    QStringList m_all;
};

} // namespace faultline
