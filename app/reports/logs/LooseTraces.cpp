#include "reports/logs/LooseTraces.h"

#include "reports/logs/Lines.h"
#include "reports/traces/Traces.h"

#include <QSet>

namespace faultline {
namespace {

/// Cuts the lines wherever a trace starts that does not continue the one before.
class Splitter {
public:
    void add(const QString& line)
    {
        static const LinePattern start(
            R"((?:\+ Exception Group )?Traceback \(most recent|Fatal Python error|panic: |fatal error: |WARNING: DATA RACE)"
            R"(|thread '.*panicked at |(?:==\d+==)?(?:ERROR|WARNING): \w+Sanitizer|\S+:\d+: runtime error: )");
        static const LinePattern link(R"(Caused by|Suppressed: |\[(?:cause|errors)\]|--- End of |---> )"
                                      R"(|The above exception was|During handling of the above)");
        static const LinePattern frame(R"(at (?:\S+\(|.*:\d+\)?[ ,{]*$)|\.\.\. \d+ (?:more|common|lines))");
        // What the program logs next, or its caller says, is no part of the last message.
        static const LinePattern record(
            R"(\[?\d{4}-\d\d-\d\d[ T]\d|(?:DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]+:|make\S*: \*\*\*|npm (?:ERR!|error) |(?:Error: )?Process completed with)");
        if (record(line) && !m_isLinked) {
            cutAt(m_lines.size());
            m_framesEnd = 0;
        } else if (start(line) && !(line.contains("panic: ") && line.front().isSpace())) {
            if (!m_isLinked)
                cutAt(m_lines.size());
            m_isLinked = false;
            m_framesEnd = 0;
        } else if (link(line)) {
            m_isLinked = true;
            m_linkIndent = indentOf(line);
        } else if (frame(line) && !line.contains(".rs:")) {
            // These traces start with a heading of any shape, which is known only by the frames that follow it.
            const bool isMember = m_linkIndent > 0 && m_framesEnd < m_lines.size() && indentOf(m_lines.last()) > 0;
            if (m_framesEnd > 0 && !m_isLinked && !isMember && hasHeadingSince(m_framesEnd))
                cutAt(m_framesEnd);
            m_isLinked = false;
            m_framesEnd = m_lines.size() + 1;
        }
        m_lines << line;
    }

    QList<QStringList> finish()
    {
        cutAt(m_lines.size());
        return m_pieces;
    }

private:
    bool hasHeadingSince(qsizetype index) const
    {
        return std::any_of(m_lines.begin() + index, m_lines.end(),
                           [](const QString& line) { return !line.isEmpty() && !line.trimmed().startsWith("at "); });
    }

    void cutAt(qsizetype index)
    {
        m_pieces << m_lines.first(index);
        m_lines.remove(0, index);
        m_linkIndent = 0;
    }

    QList<QStringList> m_pieces;
    QStringList m_lines;
    qsizetype m_framesEnd = 0;
    qsizetype m_linkIndent = 0;
    bool m_isLinked = false;
};

/// Empty if there is no frame.
QString placesOf(const QString& text)
{
    QString places;
    for (const Thrown& thrown : parseTrace({.text = text})) {
        for (const Frame& frame : thrown.frames)
            places += thrown.type.left(100) + frame.path + QString::number(frame.line);
    }
    return places;
}

/// With no test to hold them together, the members of an exception group are failures of their own.
QStringList separately(const QString& text)
{
    const QStringList members = exceptionGroupMembers(text.split('\n'));
    const auto hasFrames = [](const QString& member) { return !placesOf(member).isEmpty(); };
    return members.size() > 1 && std::ranges::all_of(members, hasFrames) ? members : QStringList{text};
}

} // namespace

QList<Failure> looseTracesIn(const QStringList& lines, const Task& task)
{
    Splitter splitter;
    for (const QString& line : lines) {
        task.throwIfCancelled();
        splitter.add(line);
    }
    QList<Failure> failures;
    QSet<QString> seen = {QString()};
    for (const QStringList& piece : splitter.finish()) {
        task.throwIfCancelled();
        for (const QString& text : separately(textOf(piece))) {
            if (const QString places = placesOf(text); !seen.contains(places)) {
                seen.insert(places);
                failures << Failure{.text = text};
            }
        }
    }
    return failures;
}

} // namespace faultline
