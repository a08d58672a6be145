#pragma once

#include "support/Task.h"

namespace faultline {

/// A copy of a project. Installed packages are linked, and version control, caches and CMake's builds left out.
struct ProjectCopy {
    static constexpr qint64 maxBytes = qint64(2) << 30;

    QString original;
    QString copy;
    /// Where programs will find each, for the links.
    QString originalSeenAt;
    QString copySeenAt;

    /// Makes the copy, or brings it back in line with the original. Throws an Error past `maxBytes`.
    void refresh(const Task& task) const;
};

} // namespace faultline
