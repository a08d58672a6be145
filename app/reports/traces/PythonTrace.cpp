#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// One exception of a chain, as Python or pytest prints it.
class Printed {
public:
    void add(QString line)
    {
        static const QRegularExpression groupMargin(R"(^\s*\| ?)");
        static const QRegularExpression native(R"re(^(\s*)File "(.+)", line (\d+)(?:, in (.+))?)re");
        static const QRegularExpression pytest(R"(^(\S.*?\.py[wx]?):(\d+):(?: in (\S+)| ([\w.]+))?\s*$)");
        line.remove(groupMargin);
        if (line == "E" || line.startsWith("E  ")) {
            if (!std::exchange(m_inPytestMessage, true))
                m_message.clear();
            m_message << line.mid(1).trimmed();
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
        m_messageEnded |= !m_message.isEmpty() && (text.startsWith("-----") || text.startsWith("====="));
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
};

} // namespace

Trace parsePythonTrace(const QStringList& lines)
{
    Trace trace;
    Printed printed;
    for (const QString& line : lines) {
        // Python prints the root cause first.
        if (line.contains("The above exception was the direct cause") || line.contains("During handling of the above"))
            trace.prepend(std::exchange(printed, {}).thrown());
        else
            printed.add(line);
    }
    trace.prepend(printed.thrown());
    return trace;
}

} // namespace faultline
