#pragma once

#include <QString>

namespace faultline {

// Each throws an Error that names the file.

/// Decoded as decodeText does.
QString readText(const QString& path, qint64 maxBytes);

/// Makes the folder if need be. Whatever stops it, the file is either as it was or whole.
void writeAtomically(const QString& path, const QByteArray& content);

} // namespace faultline
