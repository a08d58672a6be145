#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// One exception of a chain, as Python or pytest prints it.
class Printed {
public:
    void add(const QString& line)
    {
        static const QRegularExpression native(R"re(^(\s*)File "(.+)", line (\d+)(?:,? in (.+))?)re");
        static const QRegularExpression pytest(R"(^(\S.*?\.py[wx]?):(\d+):(?: in (\S+)| ([\w.]+))?\s*$)");
        // faulthandler prints the threads in turn, each with its innermost frame first.
        if (line.endsWith("(most recent call first):")) {
            m_isOtherThread = !m_frames.isEmpty() && !line.contains("Current thread");
            if (!m_isOtherThread)
                m_frames.clear();
            m_isReversed = true;
        }
        if (m_isReversed || line.contains("Fatal Python error: ")) {
            if (const auto match = native.match(line); match.hasMatch() && !m_isOtherThread)
                m_frames << Frame{match.captured(2), match.captured(3).toInt(), match.captured(4)};
            else if (!m_isReversed)
                m_message = QStringList{line.mid(line.indexOf("Fatal Python error: "))};
            return;
        }
        if (line == "E" || line.startsWith("E  ")) {
            static const QRegularExpression syntaxError(R"(^(?:Syntax|Indentation|Tab)Error: )");
            if (!m_inPytestMessage)
                m_message.clear();
            m_inPytestMessage = true;
            const QString text = line.mid(1).trimmed();
            // pytest prints a syntax error's place and source as the start of its message.
            if (const auto place = native.match(m_message.value(0)); place.hasMatch() && text.contains(syntaxError)) {
                m_frames.prepend({place.captured(2), place.captured(3).toInt()});
                m_message.clear();
            }
            m_message << text;
            return;
        }
        m_inPytestMessage = false;
        if (const auto match = native.match(line); match.hasMatch()) {
            m_frames.prepend({match.captured(2), match.captured(3).toInt(), match.captured(4).trimmed()});
            m_nativeIndent = match.capturedLength(1);
            m_message.clear();
            m_messageEnded = false;
        } else if (const auto located = pytest.match(line); located.hasMatch()) {
            m_frames.prepend({located.captured(1), located.captured(2).toInt(), located.captured(3)});
            m_type = located.captured(4);
        } else if (m_nativeIndent >= 0) {
            addAfterNativeFrame(line);
        }
    }

    Thrown thrown() const
    {
        static const QRegularExpression typed(R"(\A([A-Za-z_][\w.]*)(?::\s?|\z|\n))");
        const QString message = m_message.join('\n');
        if (const auto match = typed.match(message); match.hasMatch())
            return {match.captured(1), message.mid(match.capturedEnd()), m_frames};
        return {message.startsWith("assert ") ? "AssertionError" : m_type, message, m_frames};
    }

private:
    /// The message starts at the first line that is not indented as source is, and runs to a ruler.
    void addAfterNativeFrame(const QString& line)
    {
        const QString text = line.trimmed();
        if (!m_message.isEmpty() && (text.startsWith("-----") || text.startsWith("=====")))
            m_messageEnded = true;
        const bool starts = !text.isEmpty() && !text.startsWith('[') && line.indexOf(text.front()) <= m_nativeIndent;
        if (m_message.isEmpty() && starts)
            m_message << text;
        else if (!m_message.isEmpty() && !m_messageEnded)
            m_message << line;
    }

    QList<Frame> m_frames;
    QStringList m_message;
    QString m_type;
    qsizetype m_nativeIndent = -1;
    bool m_inPytestMessage = false;
    bool m_messageEnded = false;
    bool m_isReversed = false;
    bool m_isOtherThread = false;
};

/// One exception's lines, without the margin that Python draws if it is a group.
struct Unboxed {
    QStringList own;
    QList<QStringList> members;
};

Unboxed unboxed(const QStringList& lines)
{
    static const QRegularExpression margin(R"(^\s*+[|+](?: |$))");
    static const QRegularExpression ruler(R"(^\s*+(\+-)?\+-++(?: (\d++|\.\.\.) -++)?$)");
    if (std::ranges::none_of(lines, [](const QString& line) { return line.contains("+-+---"); }))
        return {lines};
    Unboxed parts;
    // The column of the members' margin. Those of groups within them lie further right.
    qsizetype column = -1;
    for (const QString& line : lines) {
        const auto match = ruler.match(line);
        const qsizetype at = match.hasMatch() ? line.lastIndexOf('+') : margin.match(line).capturedEnd() - 2;
        if (column < 0 && match.hasCaptured(1))
            column = at;
        if (match.hasMatch() && at == column) {
            if (match.hasCaptured(2))
                parts.members.emplace_back();
        } else if (parts.members.isEmpty()) {
            parts.own << QString(line).remove(margin);
        } else if (at >= column - 1) {
            parts.members.last() << (at > column ? line : QString(line).remove(margin));
        }
    }
    return parts;
}

Trace parseChain(const QStringList& lines, int depth);

Trace parseException(const QStringList& lines, int depth)
{
    // Python prints no deeper.
    constexpr int maxDepth = 10;
    const Unboxed parts = unboxed(lines);
    Printed printed;
    for (const QString& line : parts.own)
        printed.add(line);
    Trace trace = {printed.thrown()};
    // A member that was never raised is only its type and message.
    if (trace.first().type.isEmpty() && trace.first().frames.isEmpty() && (depth > 0 || !parts.members.isEmpty()))
        trace.first() = {parts.own.value(0).section(": ", 0, 0), parts.own.join('\n').section(": ", 1)};
    for (const QStringList& member : depth < maxDepth ? parts.members : QList<QStringList>()) {
        const Trace added = parseChain(member, depth + 1);
        trace.first().message += '\n' + added.first().type + ": " + added.first().message;
        trace << added;
    }
    return trace;
}

Trace parseChain(const QStringList& lines, int depth)
{
    static const QRegularExpression link(
        R"(^[^|]*?(?:The above exception was the direct cause|During handling of the above))");
    QList<QStringList> exceptions = {{}};
    for (const QString& line : lines) {
        if (line.contains("above exception") && line.contains(link))
            exceptions.emplace_back();
        else
            exceptions.last() << line;
    }
    // Python prints the root cause first.
    Trace trace;
    for (auto exception = exceptions.crbegin(); exception != exceptions.crend(); ++exception)
        trace << parseException(*exception, depth);
    return trace;
}

} // namespace

Trace parsePythonTrace(const QStringList& lines)
{
    return parseChain(lines, 0);
}

QStringList exceptionGroupMembers(const QStringList& lines)
{
    QStringList texts;
    for (const QStringList& member : unboxed(lines).members)
        texts << member.join('\n');
    return texts;
}

} // namespace faultline
