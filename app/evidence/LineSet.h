#pragma once

#include <QList>
#include <QtGlobal>

#include <bit>
#include <optional>
#include <span>
#include <vector>

class QDataStream;

namespace faultline {

/// A line's number in a Spectrum's table.
using LineId = quint32;

/// New ids for old ones.
class Renumbering {
public:
    explicit Renumbering(std::vector<LineId> newIds);

    LineId operator[](size_t id) const { return m_newIds[id]; }
    /// Whether the 32 ids of a bitmap's word stay together. Mostly a few lines are merged, and the rest move up.
    bool keepsWord(size_t word) const { return m_keepsWord[word]; }

private:
    std::vector<LineId> m_newIds;
    std::vector<char> m_keepsWord;
};

/// The lines that one test ran: a sorted list or a bitmap, whichever is smaller. So a hit never costs
/// more than four bytes, and much less where tests run a good part of the code.
class LineSet {
public:
    LineSet() = default;
    /// In any order, with or without repeats.
    static LineSet fromIds(std::vector<LineId> ids);
    /// Bit i % 32 of word i / 32 stands for id i.
    static LineSet fromBitmap(std::vector<quint32> words);

    int size() const { return int(m_size); }
    bool isEmpty() const { return m_size == 0; }
    bool contains(LineId id) const;
    std::vector<LineId> ids() const;
    int countShared(const LineSet& other) const;
    LineSet united(const LineSet& other) const;
    /// Sets this set's bits in a bitmap, which grows as needed.
    void addTo(std::vector<quint32>& bitmap) const;
    /// Adds `amount` to `sums[id]` for each id. The size of `sums` is `roomFor` the number of lines.
    void addTo(std::span<quint32> sums, quint32 amount) const;
    static size_t roomFor(int lineCount) { return size_t(lineCount) + 32; }
    LineSet renumbered(const Renumbering& newIds) const;
    /// Lines that get no new id are left out.
    LineSet translated(const std::vector<std::optional<LineId>>& newIds) const;

    /// In rising order.
    template <typename Visitor>
    void forEach(Visitor&& visit) const
    {
        if (!m_isBitmap) {
            for (const LineId id : m_words)
                visit(id);
            return;
        }
        for (size_t word = 0; word < words().size(); ++word) {
            for (quint32 bits = words()[word]; bits; bits &= bits - 1)
                visit(LineId(word * 32 + std::countr_zero(bits)));
        }
    }

    bool operator==(const LineSet&) const = default;

    void write(QDataStream& stream) const;
    /// Marks the stream as corrupt if an id is not below `lineCount`.
    static LineSet read(QDataStream& stream, LineId lineCount);

private:
    std::span<const quint32> words() const { return {m_words.constData(), size_t(m_words.size())}; }

    /// Shared between copies, so that a run can be narrowed to some of its failures at little cost.
    QList<quint32> m_words;
    quint32 m_size = 0;
    bool m_isBitmap = false;
};

} // namespace faultline
