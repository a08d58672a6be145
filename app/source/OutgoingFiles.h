#pragma once

#include "git/IgnoreRules.h"

#include <QStringList>

namespace faultline {

/// The source files that go with a saved file or a shared bug. Both lists are sorted.
struct OutgoingFiles {
    QStringList included;
    /// These would have gone too, but git ignores them.
    QStringList ignored;

    static OutgoingFiles among(QStringList paths, const IgnoreRules& rules, const Task& task);
};

} // namespace faultline
