#pragma once

#include <QMap>
#include <QString>

namespace faultline {

/// From a folder as reports spell it to a folder of the project, relative to its top and empty for the top itself.
using PathMap = QMap<QString, QString>;

/// With "/" between its parts and none at its end.
QString normalisedPrefix(const QString& path);

/// What the user has mapped for a project. It is kept in the user's settings, as it describes this machine.
PathMap rememberedPaths(const QString& projectFolder);
/// `to` may be absolute. Throws an Error unless it is a folder of the project.
void rememberPath(const QString& projectFolder, const QString& from, const QString& to);
void forgetPath(const QString& projectFolder, const QString& from);

} // namespace faultline
