#include "spectrum/CodeRows.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int leastLinesFolded = 4;
/// Code is written for people up to here. Beyond it, a line is generated data.
constexpr qsizetype longestLineShown = 2000;

void addWrapped(std::vector<CodeRow>& rows, int line, QString text, int width)
{
    if (text.size() > longestLineShown)
        text = text.left(longestLineShown) + u'…';
    const qsizetype indent = std::max<qsizetype>(0, text.indexOf(text.trimmed()));
    const QString hanging(std::min<qsizetype>(indent + 4, width / 2), ' ');
    for (bool isContinuation = false;; isContinuation = true) {
        qsizetype end = text.size();
        if (end > width) {
            end = width;
            while (end > hanging.size() + 8 && !QStringView(u" ,(.").contains(text[end - 1]))
                --end;
            if (end <= hanging.size() + 8)
                end = width;
        }
        rows.push_back({line, text.left(end), isContinuation});
        const QString rest = text.mid(end).trimmed();
        if (rest.isEmpty())
            return;
        text = hanging + rest;
    }
}

} // namespace

QMap<int, int> longCommentsIn(const SourceFile& file, const QStringList& lines, const LineTable& covered)
{
    static const QRegularExpression start(R"(\A\s*(?:/\*|//|#(?:\s|\z)|r?"{3}|r?'{3}))");
    static const QRegularExpression end(R"((?:\*/|"{3}|'{3})\s*\z|\A\s*(?://|#(?:\s|\z)))");
    const QHash<int, LineId>& measured = covered.linesOf(file.path);
    const auto hasCode = [&](int line) { return measured.contains(line) || !onLines(file.tokens, line, line).empty(); };
    QMap<int, int> comments;
    for (int line = 1; file.isParsed && line <= lines.size(); ++line) {
        if (hasCode(line) || !lines[line - 1].contains(start))
            continue;
        const int first = line;
        int last = first;
        for (; line <= lines.size() && !hasCode(line); ++line) {
            if (lines[line - 1].contains(end))
                last = line;
        }
        if (last - first + 1 >= leastLinesFolded)
            comments[first] = last;
    }
    return comments;
}

std::vector<CodeRow> codeRowsOf(const QStringList& lines, const QMap<int, int>& folded, int width)
{
    std::vector<CodeRow> rows;
    rows.reserve(lines.size());
    for (int line = 1; line <= lines.size(); ++line) {
        // Half the usual tab, as the column is narrow.
        const QString text = QString(lines[line - 1]).replace('\t', "  ");
        if (const auto last = folded.find(line); last != folded.end()) {
            rows.push_back({line, text.left(width / 2), false, *last - line + 1});
            line = *last;
        } else if (text.size() <= width) {
            rows.push_back({line, text});
        } else {
            addWrapped(rows, line, text, std::max(width, 20));
        }
    }
    return rows;
}

} // namespace faultline
