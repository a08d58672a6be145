#pragma once

#include <QString>
#include <QStringList>

namespace faultline {

/// Unpacks a folder of resources/collectors into the cache, and gives its path, which changes whenever those files do.
QString helpersFor(const QString& language);

/// For a tool that takes only a program's name: writes a program that runs `command` with its own arguments added.
void writeScript(const QString& path, const QStringList& command);

} // namespace faultline
