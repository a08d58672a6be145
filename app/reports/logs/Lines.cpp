#include "reports/logs/Lines.h"

#include "support/Text.h"

#include <QStringDecoder>

namespace faultline {
namespace {

/// Longer lines are data, and the patterns need not crawl through them.
constexpr qsizetype maxLineLength = 8000;

QString withoutTerminalCodes(QString text)
{
    static const QRegularExpression codes(
        // Jenkins hides its notes in concealed text.
        R"(\x1b\[8mha:[^\x1b\n]*+)"
        R"(|\x1b\[[0-?]{0,32}[@-~]|\x1b[\]_][^\x07\x1b\n]*+(?:\x07|\x1b\\)|\x1b\(B)"
        // How editors and browsers show the escape character.
        R"(|(?:\x{241b}|\x{fffd}|\^\[)\[[0-9;]{0,32}[mK]|[\x{200b}\x{feff}])");
    static const QRegularExpression bareCode(R"(\[(?:\d[\d;]{0,16}m|0?K(?!\w)))");
    const bool lostEscapes = !text.contains('\x1b') && (text.contains("[0m") || text.contains("[39m"));
    text = withoutControlCodes(text.remove(codes));
    return lostEscapes ? text.remove(bareCode) : text;
}

QString withoutMarkers(QString text)
{
    static const QRegularExpression markers(
        R"(##\[[a-z]++\]|::(?:end)?group::|section_(?:start|end):\d++:[^\r\n]*+\r?)"
        R"(|(?:##(?:teamcity|vso)\[|(?<!\S)::(?:error|warning|notice|debug)(?= \w+=|::))[^\n]*+)");
    // GitLab stamps each piece of a line that was written in several.
    static const QRegularExpression continuation(R"(\n\d{4}-[\d:.T-]++Z [0-9a-f]{2}[OE]\+)");
    static const QRegularExpression fence(R"(^[> ]*+```[\w-]*+[ \r]*+(?:\n|\z)|\A\s*+```|```(?=\s*+\z))",
                                          QRegularExpression::MultilineOption);
    text.replace(u'\u00a0', u' ').replace(u'\u202f', u' ').remove(markers).remove(continuation);
    return text.contains("```") ? text.remove(fence) : text;
}

/// A viewer's line numbers are copied before each line, or on lines of their own.
void removeLineNumbers(QStringList& lines)
{
    static const QRegularExpression number(R"(^ *+(\d{1,8})(?:\s|$))");
    qsizetype counted = 0;
    qsizetype alone = 0;
    int previous = -2;
    for (const QString& line : std::as_const(lines)) {
        if (const auto match = number.match(line); match.hasMatch()) {
            const int value = match.capturedView(1).toInt();
            if (value == previous + 1)
                ++counted;
            if (match.capturedLength() == line.size())
                ++alone;
            previous = value;
        }
    }
    if (counted >= 2 && 10 * (counted + 2) >= 9 * lines.size()) {
        for (QString& line : lines)
            line.remove(0, number.match(line).capturedLength());
    } else if (counted >= 4 && 10 * std::min(counted, alone) >= 4 * lines.size()) {
        lines.removeIf([](const QString& line) { return line.toInt() > 0; });
    }
}

/// When a step fails, BuildKit prints its last lines once more between two rulers.
void removeRepeatedTail(QStringList& lines)
{
    static const QRegularExpression ruler(R"((?<!\S)------$)");
    static const QRegularExpression heading(R"( > \[[^\]]++\] .*:$)");
    static const QRegularExpression stepOutput(R"(#\d++ \d++\.\d++ )");
    qsizetype firstOutput = -2;
    for (qsizetype index = 0; index + 1 < lines.size(); ++index) {
        if (!lines[index].endsWith(u"------") || !lines[index].contains(ruler) || !lines[index + 1].contains(heading))
            continue;
        if (firstOutput == -2)
            firstOutput = std::ranges::find_if(lines, [](const QString& line) { return line.contains(stepOutput); }) -
                          lines.begin();
        if (firstOutput > index)
            continue;
        for (++index; index < lines.size() && !lines[index].contains(ruler); ++index)
            lines[index].clear();
    }
}

} // namespace

QStringList cleanLines(const QByteArray& log, const Task& task)
{
    QString text = QStringDecoder(QStringConverter::encodingForData(log).value_or(QStringConverter::Utf8))(log);
    if (!text.contains('\n'))
        text.replace('\r', '\n');
    text = withoutTerminalCodes(std::move(text));
    task.throwIfCancelled();
    QStringList lines = withoutMarkers(std::move(text)).split('\n');
    task.throwIfCancelled();

    for (QString& line : lines) {
        qsizetype length = std::min(line.size(), maxLineLength);
        while (length > 0 && (line[length - 1].isSpace() || line[length - 1].isHighSurrogate()))
            --length;
        line.truncate(length);
    }
    removeLineNumbers(lines);
    task.throwIfCancelled();
    removeRepeatedTail(lines);
    return lines;
}

qsizetype indentOf(QStringView line)
{
    qsizetype indent = 0;
    while (indent < line.size() && line[indent].isSpace())
        ++indent;
    return indent;
}

void dedent(QStringList& lines)
{
    qsizetype shared = maxLineLength;
    for (const QString& line : std::as_const(lines)) {
        if (!line.isEmpty() && (shared = std::min(shared, indentOf(line))) == 0)
            return;
    }
    for (QString& line : lines)
        line.remove(0, shared);
}

QString textOf(QStringList lines)
{
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().isEmpty())
        lines.removeFirst();
    dedent(lines);
    return lines.join('\n');
}

LinePattern::LinePattern(const QString& pattern)
    : m_expression(R"(^\s*+(?:)" + pattern + ')', QRegularExpression::UseUnicodePropertiesOption)
{
    Q_ASSERT(m_expression.isValid());
}

qsizetype marginOf(const QStringList& lines, const LinePattern& own)
{
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (const QString& line : lines)
        margin = own(line) ? std::min(margin, indentOf(line)) : margin;
    return margin;
}

} // namespace faultline
