#pragma once

#include <QCborValue>

namespace faultline {

/// Undefined unless the bytes are a whole value. What Qt makes of broken ones is not safe to read.
inline QCborValue parseCbor(const QByteArray& bytes)
{
    QCborParserError parsed;
    const QCborValue value = QCborValue::fromCbor(bytes, &parsed);
    return parsed.error == QCborError::NoError ? value : QCborValue();
}

} // namespace faultline
