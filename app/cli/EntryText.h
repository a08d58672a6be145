#pragma once

#include "cli/Command.h"
#include "memory/Entry.h"

namespace faultline {

/// The options that say what an entry says.
QList<QCommandLineOption> adviceOptions();
/// `advice` with what the options change.
Advice adviceFrom(const Invocation& invocation, Advice advice);

QJsonObject entryAsJson(const Entry& entry, const QStringList& flags = {});
QString entryAsLine(const Entry& entry);
QString entryAsText(const Entry& entry, const QStringList& flags);

} // namespace faultline
