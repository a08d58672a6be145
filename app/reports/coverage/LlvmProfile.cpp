#include "reports/coverage/LlvmProfile.h"

#include "support/Compression.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>
#include <map>

namespace faultline {
namespace {

constexpr qint64 maxLinesOfProgram = 50'000'000;
constexpr quint64 maxFileTableBytes = 64 << 20;

[[noreturn]] void refuseLlvmData()
{
    throw Error(ErrorCode::BadInput, Tr::tr("LLVM's coverage data is damaged."));
}

void requireLlvmVersion(quint64 version, quint64 oldest, quint64 newest)
{
    if (version < oldest || version > newest)
        throw Error(ErrorCode::BadInput, Tr::tr("This compiler writes coverage in a format that Faultline does not "
                                                "know. It reads that of LLVM 14 to 22."));
}

class LlvmBytes {
public:
    explicit LlvmBytes(QByteArrayView bytes) : m_bytes(bytes) {}

    quint64 left() const { return quint64(m_bytes.size() - m_position); }

    QByteArrayView take(quint64 count, quint64 sizeOfEach = 1)
    {
        if (count > left() / sizeOfEach)
            refuseLlvmData();
        const auto size = qsizetype(count * sizeOfEach);
        return m_bytes.sliced(std::exchange(m_position, m_position + size), size);
    }

    template <typename Number>
    Number fixed()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    /// Seven bits to a byte, the lowest first.
    quint32 number()
    {
        quint64 value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = fixed<quint8>();
            value |= quint64(byte & 0x7f) << shift;
            if (byte < 0x80)
                return quint32(value);
        }
        refuseLlvmData();
    }

    /// Of items that each take a byte at least.
    quint32 count()
    {
        const quint32 value = number();
        if (value > left())
            refuseLlvmData();
        return value;
    }

    void align() { take(std::min(left(), quint64(-m_position & 7))); }

private:
    QByteArrayView m_bytes;
    qsizetype m_position = 0;
};

/// The first name is the folder in which the compiler ran.
QStringList readFileTable(LlvmBytes table)
{
    const quint32 count = table.number();
    const quint32 size = table.number();
    const quint32 compressedSize = table.number();
    if (size > maxFileTableBytes)
        refuseLlvmData();
    QByteArray plain = table.take(compressedSize ? compressedSize : size).toByteArray();
    if (const quint32 declared = qToBigEndian(size); compressedSize)
        plain = inflated(plain.prepend(reinterpret_cast<const char*>(&declared), sizeof declared));
    QStringList files;
    for (LlvmBytes names(plain); files.size() < count;) {
        const QString name = QString::fromUtf8(names.take(names.number()));
        files << QDir::cleanPath(QDir::isAbsolutePath(name) || files.isEmpty() ? name : files[0] + '/' + name);
    }
    return files;
}

struct LlvmRegion {
    enum Kind { Code, Expansion, Skipped, Gap, Branch, Decision, Condition };

    Kind kind = Code;
    /// For an expansion, the number of the macro's file.
    LlvmFunction::Count count = 0;
    /// A line and a column.
    std::pair<qint64, qint64> start;
    std::pair<qint64, qint64> end;
};

/// Those of one file, without the ones that only describe branches.
std::vector<LlvmRegion> readRegions(LlvmBytes& data)
{
    constexpr quint32 gapBit = 1U << 31;
    std::vector<LlvmRegion> regions;
    qint64 line = 0;
    for (quint32 left = data.count(); left > 0; --left) {
        LlvmRegion region{.count = data.number()};
        // In place of a count of zero, the upper bits may say that it is of another kind.
        if (const quint32 rest = region.count >> 3; (region.count & 3) == 0) {
            const bool expands = region.count & 4;
            if (!expands && rest > LlvmRegion::Condition)
                refuseLlvmData();
            region = {expands ? LlvmRegion::Expansion : LlvmRegion::Kind(rest), expands ? rest : 0};
        }
        for (int more = std::array{0, 0, 0, 0, 2, 2, 5}[region.kind]; more > 0; --more)
            data.number();
        line += data.number();
        region.start = {line, data.number()};
        region.end.first = line + data.number();
        const quint32 column = data.number();
        region.end.second = column & ~gapBit;
        if (region.end.first > maxLinesOfProgram)
            refuseLlvmData();
        if (column & gapBit)
            region.kind = LlvmRegion::Gap;
        if (region.kind < LlvmRegion::Branch)
            regions.push_back(region);
    }
    return regions;
}

/// As llvm-cov has it, a line counts what starts on it, and the innermost region that it starts in.
void addLinesOfRegions(std::vector<LlvmRegion> regions, int file, LlvmFunction& function, qint64& linesLeft)
{
    std::ranges::stable_sort(regions, [](const LlvmRegion& one, const LlvmRegion& other) {
        return std::tie(one.start, other.end) < std::tie(other.start, one.end);
    });
    std::map<qint64, const LlvmRegion*> around;
    for (const LlvmRegion& region : regions) {
        linesLeft -= region.end.first - region.start.first + 1;
        if (linesLeft < 0)
            refuseLlvmData();
        if (region.kind < LlvmRegion::Skipped)
            function.lines.push_back({file, int(region.start.first), region.count});
        for (qint64 line = region.start.first + (region.kind != LlvmRegion::Skipped); line <= region.end.first; ++line)
            around[line] = &region;
    }
    for (const auto& [line, region] : around) {
        if (region->kind != LlvmRegion::Skipped)
            function.lines.push_back({file, int(line), region->count});
    }
}

void readMapping(LlvmBytes data, const QStringList& fileTable, LlvmFunction& function, qint64& linesLeft)
{
    for (quint32 left = data.count(); left > 0; --left)
        function.files << fileTable.value(data.number());
    function.operands.resize(data.count());
    for (auto& operands : function.operands)
        operands = {data.number(), data.number()};
    std::vector<std::vector<LlvmRegion>> byFile(function.files.size());
    for (std::vector<LlvmRegion>& regions : byFile)
        regions = readRegions(data);
    // A macro's use runs as often as its first region, which may be the use of a later one.
    for (size_t file = byFile.size(); file-- > 0;) {
        for (LlvmRegion& region : byFile[file]) {
            if (region.kind != LlvmRegion::Expansion)
                continue;
            const bool isKnown = region.count > file && region.count < byFile.size() && !byFile[region.count].empty();
            region.count = isKnown ? byFile[region.count].front().count : 0;
        }
    }
    for (size_t file = 0; file < byFile.size(); ++file)
        addLinesOfRegions(byFile[file], int(file), function, linesLeft);
}

} // namespace

LlvmProfile readLlvmProfile(QByteArrayView bytes)
{
    constexpr quint64 magic = 0xff6c70726f667281;
    LlvmBytes file(bytes);
    if (file.fixed<quint64>() != magic)
        refuseLlvmData();
    const auto version = quint32(file.fixed<quint64>());
    requireLlvmVersion(version, 8, 10);
    const auto idBytes = file.fixed<quint64>();
    const auto functions = file.fixed<quint64>();
    const auto padding = file.fixed<quint64>();
    const auto counterCount = file.fixed<quint64>();
    file.take(version == 8 ? 2 : 4, 8);
    auto countersFromRecord = file.fixed<quint64>();
    file.take(std::array{2, 3, 5}[version - 8], 8);

    LlvmProfile profile;
    if (LlvmBytes ids(file.take(idBytes)); ids.left() > 0)
        profile.buildId = ids.take(ids.fixed<quint64>()).toByteArray();
    const quint64 recordSize = version == 8 ? 48 : 64;
    LlvmBytes records(file.take(functions, recordSize));
    file.take(padding);
    const QByteArrayView allCounters = file.take(counterCount, 8);
    for (quint64 countersLeft = counterCount; records.left() > 0; countersFromRecord -= recordSize) {
        LlvmBytes record(records.take(recordSize));
        const LlvmFunctionId id{record.fixed<quint64>(), record.fixed<quint64>()};
        LlvmBytes counters(allCounters);
        counters.take(record.fixed<quint64>() - countersFromRecord);
        record.take(version == 8 ? 2 : 3, 8);
        const QByteArrayView own = counters.take(record.fixed<quint32>(), 8);
        if (profile.counters.contains(id) || std::ranges::all_of(own, std::logical_not()))
            continue;
        // Functions do not share their counters.
        if (quint64(own.size() / 8) > countersLeft)
            refuseLlvmData();
        countersLeft -= own.size() / 8;
        std::vector<qint64>& values = profile.counters[id];
        values.resize(own.size() / 8);
        qFromLittleEndian<qint64>(own.data(), qsizetype(values.size()), values.data());
    }
    return profile;
}

std::vector<LlvmFunction> readLlvmFunctions(QByteArrayView fileTables, QByteArrayView records)
{
    QHash<quint64, QStringList> tables;
    for (LlvmBytes section(fileTables); section.left() > 0; section.align()) {
        section.take(4);
        const auto size = section.fixed<quint32>();
        section.take(4);
        requireLlvmVersion(section.fixed<quint32>(), 4, 6);
        const QByteArrayView table = section.take(size);
        const QByteArray hash = QCryptographicHash::hash(table, QCryptographicHash::Md5);
        tables[qFromLittleEndian<quint64>(hash.data())] = readFileTable(LlvmBytes(table));
    }
    std::vector<LlvmFunction> functions;
    // Each line costs memory, and a few damaged bytes can claim millions of them.
    qint64 linesLeft = std::min(maxLinesOfProgram, 2'000'000 + 20 * qint64(records.size()));
    for (LlvmBytes section(records); section.left() > 0; section.align()) {
        LlvmFunction& function = functions.emplace_back();
        function.id.first = section.fixed<quint64>();
        const auto size = section.fixed<quint32>();
        function.id.second = section.fixed<quint64>();
        const QStringList fileTable = tables.value(section.fixed<quint64>());
        readMapping(LlvmBytes(section.take(size)), fileTable, function, linesLeft);
    }
    return functions;
}

std::vector<qint64> LlvmFunction::runsOfLines(std::span<const qint64> counters) const
{
    enum Tag { Zero, Counter, Difference, Sum };
    // For each pair of operands, their values. They wrap around, as damaged counters may be of any size.
    std::vector<std::optional<std::pair<quint64, quint64>>> values(operands.size());
    const auto isPair = [&](Count count) { return (count & 3) >= Difference && count >> 2 < operands.size(); };
    const auto valueOf = [&](Count count) -> quint64 {
        if (!isPair(count))
            return (count & 3) == Counter && count >> 2 < counters.size() ? counters[count >> 2] : 0;
        const auto [left, right] = values[count >> 2].value_or(std::pair(0, 0));
        return (count & 3) == Sum ? left + right : left - right;
    };
    std::vector<bool> isBegun(operands.size());
    std::vector<qint64> runs;
    for (const Line& line : lines) {
        // Without recursion, as a long function's counts nest deeply.
        for (std::vector<Count> pending = {line.count}; !pending.empty();) {
            const Count index = pending.back() >> 2;
            if (!isPair(pending.back()) || values[index]) {
                pending.pop_back();
            } else if (isBegun[index]) {
                values[index] = {valueOf(operands[index].first), valueOf(operands[index].second)};
            } else {
                isBegun[index] = true;
                pending.push_back(operands[index].first);
                pending.push_back(operands[index].second);
            }
        }
        runs.push_back(qint64(valueOf(line.count)));
    }
    return runs;
}

} // namespace faultline
