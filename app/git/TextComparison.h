#pragma once

#include "support/Task.h"

#include <QList>

namespace faultline {

struct TextVersions {
    QByteArray before;
    QByteArray after;
};

/// Where a change lies in the later text. If it only deleted lines, the count is 0 and `first` is the line above them.
struct ChangedRange {
    int first = 0;
    int count = 0;
};

/// The changes that `git diff` shows for each pair, apart from spaces at the ends of lines. It needs no repository, and
/// fails as Repository does.
QList<QList<ChangedRange>> compareWithGit(const QList<TextVersions>& texts, const Task& task);

} // namespace faultline
