#pragma once

#include "support/Task.h"

#include <QMap>

namespace faultline {

struct Snapshot {
    QString subject;
    QMap<QString, QByteArray> files;
};

/// Makes a folder of Faultline's own a checkout, with a commit for each snapshot. Its files must be as the last has
/// them. Fails as Repository does.
void createRepository(const QString& folder, const QList<Snapshot>& history, const Task& task);

} // namespace faultline
