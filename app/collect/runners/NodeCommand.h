#pragma once

#include "collect/ProjectFiles.h"

#include <QMap>

namespace faultline {

enum class NodeTool { Vitest, Jest, Mocha, NodeTest };

/// Matches the words of a command that starts the tool.
QString commandPatternOf(NodeTool tool);

/// The step of the project's test script that starts the tool, with its options and variables. Where that takes more
/// than the tool, it is the whole script. Empty if the project does not use the tool.
QString detectNodeCommand(const ProjectFiles& files, NodeTool tool);

/// What a package manager gives a script, for a command that was taken out of one. Empty for the script itself.
QMap<QString, QString> environmentOfScript(const ProjectFiles& files, const QString& command, const QString& path);

/// Whether a step before the tool's may build the code that the tests load.
bool mayBuildFirst(const ProjectFiles& files, const QString& command, const QString& commandPattern);

/// The command without the variables in front of it, if it has wildcards for a shell to expand; otherwise empty.
QString scriptWithWildcards(const QString& command);

} // namespace faultline
