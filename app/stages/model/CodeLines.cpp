#include "stages/model/CodeLines.h"

#include "source/Outline.h"
#include "support/Spans.h"

#include <set>

namespace faultline {
namespace {

constexpr int maxLineLength = 400;
constexpr int tokensOfGap = 4;
constexpr int mostLinesOfHeading = 6;
constexpr int mostLinesOfDocString = 6;
constexpr int mostLinesOfStatement = 4;

/// The line after the doc string that starts a method, or the method's first line if it has none.
int endOfDocString(MethodRef method)
{
    const QString start = method.file->lines(method->bodyLine, method->bodyLine).trimmed().left(4);
    if (!method.file->language->hasDocStrings || method->isLooseCode ||
        !(start.contains(R"(""")") || start.contains("'''")))
        return method->line;
    const QStringList lines = method.file->lines(method->bodyLine, method->endLine).split('\n');
    const QString quotes = start.contains('"') ? R"(""")" : "'''";
    for (int count = 0, index = 0; index < lines.size(); ++index) {
        count += int(lines[index].count(quotes));
        if (count >= 2)
            return method->bodyLine + index + 1;
    }
    return method->line;
}

} // namespace

CodeLines::CodeLines(MethodRef method, const Margin& marginOf) : m_file(*method.file)
{
    addLines(std::max(1, method->line), method->endLine, marginOf, [&](int line) {
        return m_file.methodAt(line) == method.index && (!method->isLooseCode || m_file.holdsCode(line));
    });
    // Its closing quotes stay, or the code would seem to be a part of it.
    for (int line = method->bodyLine + mostLinesOfDocString, end = endOfDocString(method); line < end - 1; ++line)
        m_lines[line].clear();
    if (method->isLooseCode)
        return;
    const int name = Outline(m_file).nameLine(method.index);
    for (int line = name; line < std::clamp(method->bodyLine, name + 1, name + mostLinesOfHeading); ++line)
        m_heading.push_back(line);
    for (int line = method->line; line < std::min(name, method->line + 2); ++line)
        m_heading.push_back(line);
}

CodeLines::CodeLines(const SourceFile& file, int first, int last, const Margin& marginOf)
    : m_file(file), m_heading{first}
{
    addLines(first, last, marginOf, [](int) { return true; });
}

void CodeLines::addLines(int first, int last, const Margin& marginOf, const std::function<bool(int line)>& accepts)
{
    std::vector<std::pair<qsizetype, int>> open;
    for (int number = first; const QString& text : m_file.lines(first, last).split('\n')) {
        if (const QString code = text.trimmed(); !code.isEmpty() && accepts(number)) {
            const qsizetype indent = text.indexOf(code.front());
            while (!open.empty() && open.back().first >= indent)
                open.pop_back();
            if (!open.empty())
                m_openers[number] = open.back().second;
            open.emplace_back(indent, number);
        }
        if (number <= last && accepts(number))
            m_lines[number] =
                marginOf(number) + (text.size() > maxLineLength ? text.left(maxLineLength) + "..." : text);
        ++number;
    }
}

std::vector<int> CodeLines::inOrderOfNeed(const std::vector<int>& wanted,
                                          const std::function<bool(int line)>& ran) const
{
    std::vector<int> order = m_heading;
    for (const int line : wanted) {
        order.push_back(line);
        for (const Statement* statement = m_file.statementAt(line); statement;
             statement = statement->parent < 0 ? nullptr : &m_file.statements[statement->parent]) {
            for (int part = statement->line;
                 part <= std::min(statement->headEnd, statement->line + mostLinesOfStatement - 1); ++part)
                order.push_back(part);
        }
    }
    const auto hasRun = [&](int line) {
        const Statement* statement = m_file.statementAt(line);
        return ran && (ran(line) || (statement && ran(statement->line)));
    };
    std::vector<std::tuple<int, int, int>> rest;
    for (const auto& [line, text] : m_lines) {
        int distance = wanted.empty() ? line : std::numeric_limits<int>::max();
        for (const int each : atMost(3, wanted))
            distance = std::min(distance, std::abs(line - each));
        // What a condition passed over shows what it decides.
        const int need = hasRun(line)                                 ? 0
                         : hasRun(line - 1) && m_file.holdsCode(line) ? 1
                         : m_file.holdsCode(line) || !ran             ? 2
                                                                      : 3;
        rest.emplace_back(need, distance, line);
    }
    std::ranges::sort(rest);
    for (const auto& [need, distance, line] : rest)
        order.push_back(line);
    return order;
}

Excerpt CodeLines::within(int tokens, const std::vector<int>& wanted, const std::function<bool(int line)>& ran) const
{
    std::set<int> shown;
    int whole = 0;
    for (auto line = m_lines.begin(); line != m_lines.end() && whole <= tokens; ++line)
        whole += line->second.isEmpty() ? 0 : tokensIn(line->second) + 2;
    const bool isTrimmed = whole > tokens;
    tokens -= tokensOfGap;
    for (const int number : isTrimmed ? inOrderOfNeed(wanted, ran) : std::vector<int>()) {
        // Without its openers, a line would seem to lie in another branch.
        std::vector<int> added;
        for (int line = number; m_lines.contains(line) && !shown.contains(line);
             line = m_openers.contains(line) ? m_openers.at(line) : 0) {
            const int neighbours = int(shown.count(line - 1) + shown.count(line + 1));
            tokens -= tokensIn(m_lines.at(line)) + 2 + (1 - neighbours) * tokensOfGap;
            shown.insert(added.emplace_back(line));
        }
        if (tokens < 0) {
            for (const int line : added)
                shown.erase(line);
            break;
        }
    }
    QStringList lines;
    for (const auto& [number, text] : m_lines) {
        // A blank line or a brace between two others costs about as much as the mark of a gap.
        const bool isFiller = shown.contains(number - 1) && shown.contains(number + 1) && text.simplified().size() <= 7;
        if (!text.isEmpty() && (!isTrimmed || shown.contains(number) || isFiller))
            lines << text;
        else if (lines.isEmpty() || lines.last() != "...")
            lines << "...";
    }
    return {isTrimmed && shown.empty() ? QString() : lines.join('\n'), isTrimmed};
}

} // namespace faultline
