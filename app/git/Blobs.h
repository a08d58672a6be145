#pragma once

#include "support/Task.h"

#include <QHash>
#include <QStringList>

namespace faultline {

/// What git calls a file with this content.
QByteArray blobNameOf(const QByteArray& content);

/// Blobs' names by path, below `folder`. Empty if git has no such commit.
QHash<QString, QByteArray> blobsAt(const QString& folder, const QString& commit, const Task& task);

/// The contents of those blobs that git has, by name.
QHash<QByteArray, QByteArray> readBlobs(const QString& folder, QByteArrayList names, const Task& task);

/// For each file, the blobs that it was in the last commits that changed it, on any branch, newest first.
QHash<QString, QByteArrayList> recentBlobsOf(const QString& folder, const QStringList& paths, const Task& task);

} // namespace faultline
