#pragma once

#include <QCborMap>

namespace faultline {

/// Empty unless the bytes are a whole map. What Qt makes of broken ones is not safe to read.
inline QCborMap parseCborMap(const QByteArray& bytes)
{
    QCborParserError parsed;
    const QCborValue value = QCborValue::fromCbor(bytes, &parsed);
    return parsed.error == QCborError::NoError ? value.toMap() : QCborMap();
}

} // namespace faultline
