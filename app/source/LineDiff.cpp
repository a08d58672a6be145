#include "source/LineDiff.h"

#include "support/Diff.h"

#include <QHash>
#include <QRegularExpression>

#include <zlib.h>

namespace faultline {
namespace {

constexpr int hashBytes = 3;

QByteArrayList linesIn(const QByteArray& text)
{
    QByteArrayList lines = text.split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QStringList splitHashes(const QByteArray& hashes)
{
    QStringList lines;
    for (qsizetype start = 0; start + hashBytes <= hashes.size(); start += hashBytes)
        lines << QString::fromLatin1(hashes.constData() + start, hashBytes);
    return lines;
}

/// Pairs of equal lines. Positions count from 0, and -1 stands for no partner.
struct Pairing {
    std::vector<int> nowOf;
    std::vector<int> thenOf;

    void pair(int then, int now)
    {
        nowOf[then] = now;
        thenOf[now] = then;
    }
};

/// Pairs the lines between the hunks, where both are still free.
void pairAround(const QList<Hunk>& hunks, Pairing& pairing)
{
    int then = 0;
    int now = 0;
    for (const Hunk& hunk : hunks + QList<Hunk>{{int(pairing.nowOf.size()), 0, int(pairing.thenOf.size()), 0}}) {
        for (; then < hunk.before; ++then, ++now) {
            if (pairing.nowOf[then] < 0 && pairing.thenOf[now] < 0)
                pairing.pair(then, now);
        }
        then += hunk.removed;
        now += hunk.added;
    }
}

/// -1 for a line that occurs several times.
QHash<QString, int> positionsOf(const QStringList& lines)
{
    QHash<QString, int> positions;
    for (int index = 0; index < lines.size(); ++index)
        positions.insert(lines[index], positions.contains(lines[index]) ? -1 : index);
    return positions;
}

/// A diff takes a block that was moved for one that was deleted, and may pair its common lines with another block's.
/// So lines that occur once on each side are paired first, and then the equal lines below and above them.
Pairing pairBlocks(const QStringList& before, const QStringList& after)
{
    Pairing pairing{std::vector(before.size(), -1), std::vector(after.size(), -1)};
    const QHash<QString, int> inAfter = positionsOf(after);
    const QHash<QString, int> inBefore = positionsOf(before);
    for (const auto& [line, then] : inBefore.asKeyValueRange()) {
        if (const int now = inAfter.value(line, -1); then >= 0 && now >= 0)
            pairing.pair(then, now);
    }
    const auto follow = [&](int then, int step) {
        const int now = pairing.nowOf[then - step] < 0 ? -1 : pairing.nowOf[then - step] + step;
        if (now >= 0 && now < after.size() && pairing.nowOf[then] < 0 && pairing.thenOf[now] < 0 &&
            before[then] == after[now])
            pairing.pair(then, now);
    };
    for (int then = 1; then < before.size(); ++then)
        follow(then, 1);
    for (int then = int(before.size()) - 2; then >= 0; --then)
        follow(then, -1);
    return pairing;
}

/// A method is old if its name was there, or if most of it was, as after a renaming. A new one may share a few lines
/// such as "return result" with one that is gone.
std::vector<bool> newMethodsOf(const SourceFile& file, const QByteArray& textThen, const Pairing& pairing,
                               const std::vector<bool>& hasCode)
{
    static const QRegularExpression separator(R"([^\w$]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = QString::fromUtf8(textThen).split(separator);
    const QSet<QString> namesThen(words.begin(), words.end());
    std::vector<int> balance(file.methods.size());
    for (int line = 1; line < int(hasCode.size()); ++line) {
        if (hasCode[line])
            balance[file.methodAt(line)] += pairing.thenOf[line - 1] < 0 ? -1 : 1;
    }
    std::vector<bool> isNew;
    for (const Method& method : file.methods) {
        const int head = std::min(std::max(method.line, method.bodyLine - 1), int(pairing.thenOf.size()));
        const bool wasNamed =
            textThen.isEmpty() ? head > 0 && pairing.thenOf[head - 1] >= 0 : namesThen.contains(method.name);
        isNew.push_back(!method.isLooseCode && !wasNamed && balance[isNew.size()] <= 0);
    }
    return isNew;
}

} // namespace

QByteArray hashLines(const QByteArray& text)
{
    QByteArray hashes;
    for (const QByteArray& line : linesIn(text)) {
        const QByteArray bare = line.simplified().replace(" ", "");
        const uLong hash = crc32(0, reinterpret_cast<const Bytef*>(bare.constData()), uInt(bare.size()));
        for (int byte = 0; byte < hashBytes; ++byte)
            hashes += char(hash >> 8 * byte);
    }
    return hashes;
}

QList<int> matchLines(const QByteArray& hashesThen, const QByteArray& textThen, const SourceFile& now)
{
    const QStringList before = splitHashes(hashesThen);
    const QStringList after = splitHashes(hashLines(now.text));
    const QList<Hunk> hunks = diff(before, after);
    Pairing pairing = pairBlocks(before, after);
    pairAround(hunks, pairing);
    const std::vector<bool> hasCode = linesWithCode(now.path, now.text);
    const std::vector<bool> isNew = newMethodsOf(now, textThen, pairing, hasCode);
    const auto isInNewMethod = [&](int position) { return isNew[now.methodAt(position + 1)]; };

    const QString blank = splitHashes(hashLines("\n")).first();
    for (const Hunk& hunk : hunks) {
        std::vector<int> removed;
        for (int position = hunk.before; position < hunk.before + hunk.removed; ++position) {
            if (pairing.nowOf[position] < 0 && before[position] != blank)
                removed.push_back(position);
        }
        std::vector<int> added;
        for (int position = hunk.after; position < hunk.after + hunk.added; ++position) {
            const bool canStandIn = hasCode[position + 1] || (hunk.removed == hunk.added && after[position] != blank);
            if (pairing.thenOf[position] < 0 && canStandIn && !isInNewMethod(position))
                added.push_back(position);
        }
        // With no one-to-one match, the lines are only known to have stayed in their method.
        const bool isOneMethod = !added.empty() && now.methodAt(added.front() + 1) == now.methodAt(added.back() + 1);
        if (removed.size() != added.size() && (!isOneMethod || removed.size() > 2 * added.size()))
            continue;
        for (size_t index = 0; index < std::min(removed.size(), added.size()); ++index)
            pairing.pair(removed[index], added[index]);
    }

    QList<int> lines = {0};
    for (const int position : pairing.nowOf)
        lines << (position < 0 || isInNewMethod(position) ? 0 : position + 1);
    return lines;
}

std::vector<bool> linesWithCode(const QString& path, const QByteArray& text)
{
    const Language& language = languageOf(path);
    std::vector<bool> hasCode = {false};
    bool isInComment = false;
    for (const QByteArray& line : linesIn(text)) {
        QByteArray rest = line.trimmed();
        if (language.hasBlockComments && rest.startsWith("/*"))
            isInComment = true;
        if (isInComment) {
            const qsizetype end = rest.indexOf("*/");
            isInComment = end < 0;
            rest = isInComment ? QByteArray() : rest.mid(end + 2).trimmed();
        }
        hasCode.push_back(!rest.isEmpty() && !rest.startsWith(language.lineComment));
    }
    return hasCode;
}

} // namespace faultline
