#pragma once

#include "cli/Command.h"
#include "memory/Entry.h"
#include "memory/SolvedRecord.h"

#include <QJsonArray>

namespace faultline {

/// The options that say what an entry says.
QList<QCommandLineOption> adviceOptions();
/// `advice` with what the options change.
Advice adviceFrom(const Invocation& invocation, Advice advice);

QJsonObject entryAsJson(const Entry& entry, const QStringList& flags = {});
QString entryAsLine(const Entry& entry);
/// As JSON or as a line for each, whichever --format asks for.
void printEntries(const QList<Entry>& entries, const Invocation& invocation);
QString entryAsText(const Entry& entry, const QStringList& flags);

QJsonArray solvedAsJson(const QList<SolvedRecord>& records);
QString solvedAsLine(const SolvedRecord& record);
QString solvedAsText(const SolvedRecord& record);

} // namespace faultline
