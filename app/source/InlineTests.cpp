#include "source/InlineTests.h"

#include "source/Indexer.h"
#include "source/LineDiff.h"
#include "source/languages/Grammar.h"
#include "support/Diff.h"

namespace faultline {
namespace {

/// In order, each with the blank lines and comments above it.
std::vector<LineSpan> inlineTestsIn(const QString& path, const QByteArray& text)
{
    const std::unique_ptr<SourceFile> file = indexSource(path, text);
    const std::vector<bool> hasCode = linesWithCode(path, text);
    std::vector<LineSpan> spans;
    for (const Method& method : file->methods) {
        const int done = spans.empty() ? 0 : spans.back().endLine;
        if (!method.isTestCode || method.line <= done)
            continue;
        int first = method.line;
        while (first - 1 > done && !hasCode[first - 1])
            --first;
        spans.push_back({first, method.endLine});
    }
    return spans;
}

/// Its lines are bytes that stand as Latin-1, so that joining them gives the very same bytes.
struct PartedFile {
    QStringList product;
    /// By the number of the product's lines before them.
    QMap<int, QStringList> tests;
};

PartedFile partedFile(const QString& path, const QByteArray& text)
{
    const QStringList lines = QString::fromLatin1(text).split('\n');
    PartedFile parted;
    int done = 0;
    for (const LineSpan span : inlineTestsIn(path, text)) {
        parted.product << lines.mid(done, span.line - 1 - done);
        parted.tests[int(parted.product.size())] << lines.mid(span.line - 1, span.endLine - span.line + 1);
        done = span.endLine;
    }
    parted.product << lines.mid(done);
    return parted;
}

} // namespace

bool mayHoldInlineTests(const QString& path)
{
    const Grammar* grammar = languageOf(path).grammar;
    return grammar && grammar->isTestCode && !isTestPath(path);
}

QByteArray withInlineTestsOf(const QString& path, const QByteArray& product, const QByteArray& tests)
{
    QStringList lines = partedFile(path, product).product;
    const PartedFile other = partedFile(path, tests);
    const QList<Hunk> hunks = diff(lines, other.product);
    qsizetype inserted = 0;
    for (const auto& [place, own] : other.tests.asKeyValueRange()) {
        int ownPlace = place;
        for (const Hunk& hunk : hunks) {
            if (hunk.after <= place)
                ownPlace = hunk.before + hunk.removed + std::max(0, place - hunk.after - hunk.added);
        }
        lines = lines.first(ownPlace + inserted) + own + lines.sliced(ownPlace + inserted);
        inserted += own.size();
    }
    return lines.join('\n').toLatin1();
}

} // namespace faultline
