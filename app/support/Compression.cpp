#include "support/Compression.h"

#include <QtEndian>

#include <zlib.h>

namespace faultline {

qint64 inflatedSize(const QByteArray& compressed)
{
    return compressed.size() < 4 ? 0 : qFromBigEndian<quint32>(compressed.constData());
}

QByteArray inflated(const QByteArray& compressed)
{
    QByteArray content(inflatedSize(compressed), Qt::Uninitialized);
    uLongf size = content.size();
    const bool isWhole =
        size > 0 &&
        uncompress(reinterpret_cast<Bytef*>(content.data()), &size,
                   reinterpret_cast<const Bytef*>(compressed.constData()) + 4, compressed.size() - 4) == Z_OK &&
        qsizetype(size) == content.size();
    return isWhole ? content : QByteArray();
}

} // namespace faultline
