#pragma once

#include "evidence/TestCase.h"

#include <QStringList>

#include <vector>

namespace faultline {

/// How a run of the tests differs from the one before.
struct RunChanges {
    /// Into the later run's tests.
    std::vector<int> newlyFailing;
    std::vector<int> stillFailing;
    std::vector<int> mended;
    /// The names of those that failed before, and have not run now.
    QStringList gone;
    QStringList changedFiles;

    static RunChanges between(const std::vector<TestCase>& before, const std::vector<TestCase>& after);

    bool isEmpty() const { return newlyFailing.empty() && mended.empty() && gone.isEmpty() && changedFiles.isEmpty(); }
    QString summary() const;
};

} // namespace faultline
