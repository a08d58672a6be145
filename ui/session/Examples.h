#pragma once

#include "support/Task.h"

#include <QList>

namespace faultline {

struct BundledExample {
    QString name;
    QString title;
};

/// Small faulty projects, with the reports of their tests.
QList<BundledExample> examples();

/// Writes one into the user's data folder, and returns where. Files that are there are kept. One with a history is
/// meant to be mended, so it gets a new folder once its files differ.
QString unpackExample(const QString& name, const Task& task = Task());
/// The same for a lesson, which starts from the example as it is shipped. What was done in an earlier copy stays there.
QString unpackUntouchedExample(const QString& name, const Task& task);

} // namespace faultline
