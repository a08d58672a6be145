#pragma once

#include "memory/Entry.h"
#include "memory/SolvedRecord.h"

namespace faultline {

/// What a curator should look at, by entry id: duplicates, code that has gone, and guidance that no longer fits its
/// share of a prompt. Rejected and retired entries are passed over.
QHash<QString, QStringList> warningsAbout(const QList<Entry>& entries, const SourceIndex& sources, const Task& task);

/// What a text puts in backticks, if that looks like a method or a file.
QStringList codeQuotedIn(const QString& text);
/// For how many solved bugs they hold, which shows a slip in them; empty if that cannot be told.
QString describeConditions(const Rule& rule, const QList<SolvedRecord>& solved);

/// The same for advice that says the same, whatever its case, punctuation or order of words.
QString gistOf(const Advice& advice);

/// An entry's line in a prompt; empty if it has nothing to tell a model.
QString guidanceOf(const Advice& advice);

} // namespace faultline
