#pragma once

#include <QList>
#include <QString>

namespace faultline {

struct BundledExample {
    QString name;
    QString language;
};

/// Small faulty projects, with the reports of their tests.
const QList<BundledExample>& examples();

/// Writes one into the user's data folder, and returns where. Files that are there are kept.
QString unpackExample(const QString& name);

} // namespace faultline
