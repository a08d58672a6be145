#pragma once

#include "support/Error.h"

#include <QFileInfo>
#include <QString>

namespace faultline {

// Each throws an Error that names the file.

QByteArray readBytes(const QString& path, qint64 maxBytes);
/// Decoded as decodeText does.
QString readText(const QString& path, qint64 maxBytes);
/// What `parse` makes of the file's bytes.
template <typename Parse>
auto parseFile(const QString& path, qint64 maxBytes, Parse parse)
{
    QByteArray bytes = readBytes(path, maxBytes);
    try {
        return parse(std::move(bytes));
    } catch (const Error& error) {
        throw error.about(path);
    }
}

/// Makes the folder if need be. Whatever stops it, the file is either as it was or whole.
void writeAtomically(const QString& path, const QByteArray& content);

/// One that is not there is no error.
void removeFile(const QString& path);
/// Copies a folder of Faultline's own resources to disk. Files that are there already are kept.
void unpackResources(const QString& resourceFolder, const QString& folder);

/// The files' names, sizes and times: it differs once one of them has been written, added or removed.
QByteArray stampOf(const QFileInfoList& files);

/// Whether it is a file that has this ending, or starts with these bytes.
bool isFileOfKind(const QString& path, const QString& ending, QByteArrayView start);

/// Its bytes, for as long as it stays open; none if it cannot be read.
QByteArrayView mappedBytes(QFile& file);

} // namespace faultline
