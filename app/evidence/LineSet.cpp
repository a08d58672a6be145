#include "evidence/LineSet.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>

namespace faultline {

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
    std::ranges::sort(ids);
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
    for (const quint32 word : words)
        set.m_size += qPopulationCount(word);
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
        for (qsizetype i = 0; i < std::min(m_words.size(), other.m_words.size()); ++i)
            count += int(qPopulationCount(m_words[i] & other.m_words[i]));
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

LineSet LineSet::renumbered(std::span<const LineId> newIds) const
{
    std::vector<LineId> all = ids();
    for (LineId& id : all)
        id = newIds[id];
    return fromIds(std::move(all));
}

void LineSet::write(QDataStream& stream) const
{
    QByteArray bytes(m_words.size() * 4, Qt::Uninitialized);
    qToLittleEndian<quint32>(m_words.constData(), m_words.size(), bytes.data());
    stream << m_isBitmap << bytes;
}

LineSet LineSet::read(QDataStream& stream, LineId lineCount)
{
    bool isBitmap = false;
    QByteArray bytes;
    stream >> isBitmap >> bytes;
    std::vector<quint32> words(bytes.size() / 4);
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

} // namespace faultline
