#pragma once

#include <QByteArray>

namespace faultline {

/// The size that the result of qCompress declares for its content.
qint64 inflatedSize(const QByteArray& compressed);
/// As qUncompress, but it never goes past the declared size. Empty if the data is damaged.
QByteArray inflated(const QByteArray& compressed);

} // namespace faultline
