#pragma once

#include "cli/Command.h"

namespace faultline {

// Each is made from the commands' own options, so that none can fall behind.

QString manPage(const QList<Command>& commands);
QString bashCompletion(const QList<Command>& commands);
QString zshCompletion(const QList<Command>& commands);
QString fishCompletion(const QList<Command>& commands);

} // namespace faultline
