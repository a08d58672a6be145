// A saved file is compressed in parts, so a changed byte would only ever test zlib's checksum. This changes what is
// inside one part, and packs it again.
#include "support/Compression.h"

#include <QCborArray>
#include <QCborMap>

#include <QRandomGenerator>

#include <cstring>

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t maxSize);

namespace {

QByteArray mutated(QByteArray bytes)
{
    const size_t size = bytes.size();
    bytes.resize(bytes.size() + 256);
    return bytes.left(qsizetype(LLVMFuzzerMutate(bytes.data(), size, bytes.size())));
}

/// Changes one leaf.
QCborValue mutated(const QCborValue& value, QRandomGenerator& random)
{
    if (const QCborMap map = value.toMap(); !map.isEmpty()) {
        QCborMap changed;
        for (qsizetype countdown = random.bounded(map.size()); const auto& [key, item] : map) {
            if (countdown-- != 0)
                changed.insert(key, item);
            else if (random.bounded(12) == 0)
                changed.insert(QString::fromUtf8(mutated(key.toString().toUtf8())), item);
            else
                changed.insert(key, mutated(item, random));
        }
        return changed;
    }
    if (QCborArray array = value.toArray(); !array.isEmpty()) {
        const qsizetype index = random.bounded(array.size());
        array[index] = mutated(array.at(index), random);
        return array;
    }
    if (value.isByteArray()) {
        // Source text is not compressed again, and its first bytes make no sense as a size.
        if (faultline::inflatedSize(value.toByteArray()) > 1 << 20)
            return mutated(value.toByteArray());
        const QByteArray content = faultline::inflated(value.toByteArray());
        const QCborValue inner = QCborValue::fromCbor(content);
        return qCompress(inner.isMap() ? mutated(inner, random).toCbor() : mutated(content));
    }
    const QCborArray others = {
        0, -1, 1, 99999, 2147483647, -1e300, "", true, QCborArray{"x"}, QCborArray{-7}, QCborMap{{"x", 1}}};
    if (value.isString() && random.bounded(4))
        return QString::fromUtf8(mutated(value.toString().toUtf8()));
    return others.at(random.bounded(others.size()));
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t maxSize, unsigned seed)
{
    const QByteArray input(data, qsizetype(size));
    const qsizetype start = input.indexOf("\x1a\n") + 2;
    QRandomGenerator random(seed);
    const QCborValue map = input.mid(1, 9) == "Faultline" ? QCborValue::fromCbor(input.mid(start)) : QCborValue();
    const QByteArray output =
        map.isMap() && random.bounded(10) ? input.left(start) + mutated(map, random).toCbor() : QByteArray();
    if (output.isEmpty() || size_t(output.size()) > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::memcpy(data, output.data(), output.size());
    return output.size();
}
