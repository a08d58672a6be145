#include "evidence/LineSet.h"

#include "platform/Vectorised.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>

namespace faultline {
namespace {

FAULTLINE_VECTORISED quint32 countBits(std::span<const quint32> first, std::span<const quint32> second)
{
    quint32 count = 0;
    for (size_t word = 0; word < std::min(first.size(), second.size()); ++word)
        count += std::popcount(first[word] & second[word]);
    return count;
}

FAULTLINE_VECTORISED void addBits(std::span<const quint32> words, quint32* sums, quint32 amount)
{
    // Named at each use, as `auto` would lose the alignment.
    typedef quint32 Lanes __attribute__((vector_size(32), aligned(4), may_alias));
    const Lanes bits = {1, 2, 4, 8, 16, 32, 64, 128};
    for (const quint32 word : words) {
#pragma GCC unroll 4
        for (int shift = 0; shift < 32; shift += 8, sums += 8)
            *reinterpret_cast<Lanes*>(sums) += Lanes((bits & word >> shift) == bits) & amount;
    }
}

} // namespace

Renumbering::Renumbering(std::vector<LineId> newIds)
    : m_newIds(std::move(newIds)), m_keepsWord(m_newIds.size() / 32 + 1, true)
{
    for (size_t id = 0; id < m_newIds.size(); ++id) {
        if (id % 32 && m_newIds[id] != m_newIds[id - 1] + 1)
            m_keepsWord[id / 32] = false;
    }
}

LineSet LineSet::fromIds(std::vector<LineId> ids)
{
    if (ids.empty())
        return {};
    const size_t bitmapWords = *std::ranges::max_element(ids) / 32 + 1;
    if (bitmapWords < ids.size()) {
        std::vector<quint32> words(bitmapWords);
        for (const LineId id : ids)
            words[id / 32] |= 1U << (id % 32);
        return fromBitmap(std::move(words));
    }
    // A merge sort, as ids come in rising runs.
    if (!std::ranges::is_sorted(ids))
        std::ranges::stable_sort(ids);
    LineSet set;
    set.m_words = QList<quint32>(ids.begin(), std::unique(ids.begin(), ids.end()));
    set.m_size = quint32(set.m_words.size());
    return set;
}

LineSet LineSet::fromBitmap(std::vector<quint32> words)
{
    while (!words.empty() && words.back() == 0)
        words.pop_back();
    LineSet set;
    set.m_size = countBits(words, words);
    set.m_words = QList<quint32>(words.begin(), words.end());
    set.m_isBitmap = true;
    if (set.m_size <= set.m_words.size()) {
        const std::vector<LineId> ids = set.ids();
        set.m_words = QList<quint32>(ids.begin(), ids.end());
        set.m_isBitmap = false;
    }
    return set;
}

bool LineSet::contains(LineId id) const
{
    if (m_isBitmap)
        return id / 32 < m_words.size() && (m_words[id / 32] >> (id % 32) & 1);
    return std::ranges::binary_search(words(), id);
}

std::vector<LineId> LineSet::ids() const
{
    std::vector<LineId> ids;
    ids.reserve(m_size);
    forEach([&](LineId id) { ids.push_back(id); });
    return ids;
}

int LineSet::countShared(const LineSet& other) const
{
    int count = 0;
    if (m_isBitmap && other.m_isBitmap) {
        count = int(countBits(words(), other.words()));
    } else if (m_isBitmap || (!other.m_isBitmap && other.m_size < m_size)) {
        return other.countShared(*this);
    } else {
        forEach([&](LineId id) { count += other.contains(id); });
    }
    return count;
}

LineSet LineSet::united(const LineSet& other) const
{
    if (isEmpty())
        return other;
    std::vector<LineId> all = ids();
    other.forEach([&](LineId id) { all.push_back(id); });
    return fromIds(std::move(all));
}

void LineSet::addTo(std::vector<quint32>& bitmap) const
{
    if (isEmpty())
        return;
    bitmap.resize(std::max<size_t>(bitmap.size(), m_isBitmap ? m_words.size() : m_words.back() / 32 + 1));
    if (m_isBitmap)
        std::ranges::transform(words(), bitmap, bitmap.begin(), std::bit_or());
    else
        forEach([&](LineId id) { bitmap[id / 32] |= 1U << (id % 32); });
}

void LineSet::addTo(std::span<quint32> sums, quint32 amount) const
{
    if (m_isBitmap)
        addBits(words(), sums.data(), amount);
    else
        forEach([&](LineId id) { sums[id] += amount; });
}

LineSet LineSet::renumbered(const Renumbering& newIds) const
{
    if (m_isBitmap) {

        std::vector<quint32> bitmap;
        const auto place = [&](quint64 bits, LineId first) {
            if (bitmap.size() < first / 32 + 2)
                bitmap.resize(std::max<size_t>(first / 32, words().size()) + 2);
            bitmap[first / 32] |= quint32(bits << first % 32);
            bitmap[first / 32 + 1] |= quint32(bits << first % 32 >> 32);
        };
        for (size_t word = 0; word < words().size(); ++word) {
            if (newIds.keepsWord(word)) {
                place(words()[word], newIds[32 * word]);
                continue;
            }
            for (quint32 bits = words()[word]; bits; bits &= bits - 1)
                place(1, newIds[32 * word + std::countr_zero(bits)]);
        }
        return fromBitmap(std::move(bitmap));
    }
    std::vector<LineId> all = ids();
    for (LineId& id : all)
        id = newIds[id];
    return fromIds(std::move(all));
}

void LineSet::write(QDataStream& stream) const
{
    QByteArray bytes(m_words.size() * 4, Qt::Uninitialized);
    if (!isEmpty())
        qToLittleEndian<quint32>(m_words.constData(), m_words.size(), bytes.data());
    stream << m_isBitmap << bytes;
}

LineSet LineSet::read(QDataStream& stream, LineId lineCount)
{
    bool isBitmap = false;
    QByteArray bytes;
    stream >> isBitmap >> bytes;
    std::vector<quint32> words(bytes.size() / 4);
    if (!words.empty())
        qFromLittleEndian<quint32>(bytes.constData(), qsizetype(words.size()), words.data());
    LineSet set = isBitmap ? fromBitmap(std::move(words)) : fromIds(std::move(words));
    if (set.isEmpty())
        return set;
    const size_t last =
        set.m_isBitmap ? set.m_words.size() * 32 - 1 - std::countl_zero(set.m_words.back()) : set.m_words.back();
    if (last >= lineCount)
        stream.setStatus(QDataStream::ReadCorruptData);
    return set;
}

LineSet LineSet::translated(const std::vector<std::optional<LineId>>& newIds) const
{
    std::vector<LineId> kept;
    forEach([&](LineId id) {
        if (newIds[id])
            kept.push_back(*newIds[id]);
    });
    return fromIds(std::move(kept));
}

} // namespace faultline
