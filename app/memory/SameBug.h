#pragma once

#include "memory/SolvedStore.h"

namespace faultline {

// Failures alone do not tell bugs apart: one test fails with one message for many reasons. A bug is its failure
// together with its faulty code, which a fix changes.

/// A file's text when the bug was there; empty if it is not known.
using SourceThen = std::function<QByteArray(const QString& path)>;
SourceThen sourceOf(const Bug& bug);
/// It is read when it is first needed. A record whose pack is damaged has none.
SourceThen sourceOf(const SolvedStore& store, const SolvedRecord& record);

/// The one among `known` that is about the same bug as `record`; null if there is none. The code that either blames is
/// the same in both, and they share their whole failure, or else a failing test and a faulty method. So is one that has
/// its failure in the very same reports.
const SolvedRecord* findSameBug(const SolvedStore& store, const QList<SolvedRecord>& known, const SolvedRecord& record,
                                const SourceThen& source);

/// `wanted`, or if that is taken the first of "wanted-2", "wanted-3"… that is not.
QString unusedId(const QString& wanted, const QList<SolvedRecord>& known);

} // namespace faultline
