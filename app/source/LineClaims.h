#pragma once

#include "evidence/TestCase.h"
#include "source/SourceFile.h"

#include <set>

namespace faultline {

/// What a run's reports say of one file's lines, which shows whether they are about a given version of it.
struct LineClaims {
    QString path;
    /// The lines that the coverage lists, whether they ran or not.
    std::set<int> listed;
    /// The coverage lists the lines that did not run, too.
    bool listsAll = false;
    QList<Frame> frames;

    /// The lines at which the claims cannot be true of this text, in order.
    std::vector<int> contradictionsIn(const QByteArray& text) const;
    /// How many lines are listed and start no statement, or the reverse. Every tool has some, so it only compares
    /// versions.
    int distanceFrom(const QByteArray& text) const;
    /// Whether the language's coverage tools list only lines with code, and never whole blocks.
    bool isExact() const;
};

} // namespace faultline
