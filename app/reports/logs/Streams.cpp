#include "reports/logs/Streams.h"

#include "reports/logs/Lines.h"
#include "reports/logs/Tools.h"

#include <QHash>

namespace faultline {
namespace {

/// The length of a tag such as Maven's "[INFO]". One stream has lines of every level, and lines with none.
qsizetype levelLength(QStringView text)
{
    if (!text.startsWith(u'['))
        return 0;
    for (const QStringView level : {u"[INFO]", u"[ERROR]", u"[WARNING]", u"[WARN]", u"[DEBUG]"}) {
        if (text.startsWith(level))
            return level.size();
    }
    return 0;
}

/// Cuts a line into words and signs. What changes from line to line of one stream, such as the time, reads alike.
class Tokens {
public:
    explicit Tokens(QStringView line) : m_line(line) {}

    qsizetype position() const { return m_position; }

    /// Empty at the end.
    QStringView next()
    {
        for (qsizetype skipped = 1; skipped > 0; m_position += skipped)
            skipped = at(0).isSpace() ? 1 : levelLength(m_line.sliced(m_position));
        const qsizetype start = m_position;
        if (at(0).isDigit() && skipStamp())
            return changing;
        while (at(0).isLetterOrNumber())
            ++m_position;
        if (m_position == start && start < m_line.size())
            ++m_position;
        const QStringView token = m_line.sliced(start, m_position - start);
        return token == u"stdout" || token == u"stderr" ? changing : token;
    }

private:
    static constexpr QStringView changing = u" ";

    QChar at(qsizetype ahead) const
    {
        return m_position + ahead < m_line.size() ? m_line[m_position + ahead] : QChar();
    }

    /// A small whole number is no stamp: it tells one container, step or test from another.
    bool skipStamp()
    {
        const qsizetype start = m_position;
        bool isCompound = false;
        for (; at(0).isDigit() || (at(1).isDigit() && QStringView(u"-:.,/+T").contains(at(0))); ++m_position)
            isCompound = isCompound || !at(0).isDigit();
        const qsizetype digits = m_position - start;
        while (at(0).isLetterOrNumber())
            ++m_position;
        const QStringView unit = m_line.sliced(start + digits, m_position - start - digits);
        // GitLab writes "01O" and "01E" for the two channels, and TeamCity a letter after the time's bracket.
        if (isCompound && at(0) == u']')
            m_position += at(1).isLetter() && at(2) == u':' ? 2 : 1;
        const bool isBeforeLevel = at(0).isSpace() && levelLength(m_line.mid(m_position + 1)) > 0;
        if (isCompound || digits > 5 || isBeforeLevel || unit == u"s" || unit == u"ms" || unit == u"O" || unit == u"E")
            return true;
        m_position = start;
        return false;
    }

    QStringView m_line;
    qsizetype m_position = 0;
};

/// The prefixes found in a log, as a tree of tokens. It keeps views into the log's lines.
class Prefixes {
public:
    struct Cut {
        int prefix = 0;
        qsizetype length = 0;
    };

    void learn(const QString& line, const Landmark& landmark)
    {
        const QStringView text = QStringView(line).first(landmark.start);
        if (text.contains(u'\r'))
            return;
        const int prefix = insert(text);
        Node& node = m_nodes[prefix];
        if (!landmark.tool) {
            node.hasTrace = true;
            return;
        }
        // What a tool's tests print may look like another run with a prefix. The tool's totals will tell.
        if (const int outer = above(prefix, &Node::isRunning); outer >= 0 && !node.isStream) {
            if (landmark.kind == Landmark::Closing)
                node.hasTotals = true;
            if (!m_nodes[outer].tool->wrapsOthers)
                m_nodes[outer].doubtful.push_back(prefix);
            return;
        }
        node.isStream = node.hasTool = true;
        if (landmark.kind == Landmark::Opening && !node.isRunning) {
            node.isRunning = true;
            node.tool = landmark.tool;
        } else if (landmark.kind == Landmark::Closing && landmark.tool == node.tool) {
            node.isRunning = false;
            node.doubtful.clear();
        }
    }

    void decide(const QStringList& lines, const Task& task)
    {
        for (const Node& node : m_nodes) {
            for (const int inner : node.doubtful) {
                if (m_nodes[inner].hasTotals)
                    m_nodes[inner].isStream = true;
            }
        }
        // Traces are quoted, and have margins of their own, so only their shortest prefix counts.
        for (int prefix = 0; prefix < int(m_nodes.size()); ++prefix) {
            if (m_nodes[prefix].hasTrace && above(prefix, &Node::isStream) < 0)
                m_nodes[prefix].isStream = true;
        }
        // What starts only one line is the end of some output that had no line break.
        std::vector<int> counts(m_nodes.size());
        for (const QString& line : lines) {
            task.throwIfCancelled();
            ++counts[cut(line).prefix];
        }
        for (int prefix = 0; prefix < int(m_nodes.size()); ++prefix) {
            if (counts[prefix] == 1 && above(prefix, &Node::isStream) >= 0)
                m_nodes[prefix].isStream = false;
        }
    }

    /// The longest prefix that the line has.
    Cut cut(QStringView line) const
    {
        Cut longest;
        Tokens tokens(line);
        for (int node = 0; !m_children.isEmpty() && (node = m_children.value({node, tokens.next()})) != 0;) {
            if (m_nodes[node].isStream)
                longest = {node, tokens.position()};
        }
        return longest;
    }

    /// Whether `outer` is only the start of `inner`, and no tool's prefix itself.
    bool onlyStarts(int outer, int inner) const
    {
        while (inner > outer)
            inner = m_nodes[inner].parent;
        return inner == outer && !m_nodes[outer].hasTool;
    }

private:
    struct Node {
        int parent = -1;
        bool isStream = false;
        bool hasTool = false;
        bool hasTrace = false;
        bool hasTotals = false;
        /// `tool` has started, and has not printed its totals.
        bool isRunning = false;
        const Tool* tool = nullptr;
        /// The longer prefixes seen meanwhile.
        std::vector<int> doubtful;
    };

    int insert(QStringView text)
    {
        int node = 0;
        Tokens tokens(text);
        for (QStringView token; !(token = tokens.next()).isEmpty();) {
            int& child = m_children[{node, token}];
            if (child == 0) {
                child = int(m_nodes.size());
                m_nodes.push_back({.parent = node});
            }
            node = child;
        }
        return node;
    }

    /// The nearest shorter prefix with this property, or -1.
    int above(int node, bool Node::*property) const
    {
        do
            node = m_nodes[node].parent;
        while (node >= 0 && !(m_nodes[node].*property));
        return node;
    }

    std::vector<Node> m_nodes = {Node()};
    QHash<std::pair<int, QStringView>, int> m_children;
};

/// Removes the gap after the prefix, what was overwritten after a carriage return, and the levels.
void tidy(QStringList& lines)
{
    qsizetype gap = std::numeric_limits<qsizetype>::max();
    for (const QString& line : std::as_const(lines)) {
        if (!line.isEmpty() && !line.contains('\r'))
            gap = std::min(gap, indentOf(line));
    }
    for (QString& line : lines) {
        const qsizetype overwritten = line.lastIndexOf('\r');
        const qsizetype start = overwritten < 0 ? std::min(gap, line.size()) : overwritten + 1;
        line.remove(0, start);
        const qsizetype indent = indentOf(line);
        qsizetype end = indent;
        while (const qsizetype length = levelLength(QStringView(line).mid(end)))
            end += length + 1;
        line.remove(indent, end - indent);
        if (line.size() == indent)
            line.clear();
    }
    dedent(lines);
}

} // namespace

QList<QStringList> streamsOf(const QStringList& lines, const Task& task)
{
    Prefixes prefixes;
    for (const QString& line : lines) {
        task.throwIfCancelled();
        if (const auto landmark = landmarkIn(line))
            prefixes.learn(line, *landmark);
    }
    prefixes.decide(lines, task);

    QList<QStringList> streams;
    QHash<int, qsizetype> numbers;
    int current = 0;
    bool isInRecord = false;
    for (const QString& line : lines) {
        task.throwIfCancelled();
        const Prefixes::Cut cut = prefixes.cut(line);
        QString rest = line.mid(cut.length);
        const bool hasLevel = levelLength(QStringView(rest).trimmed()) > 0;
        // A logger stamps only the first line of a record, and some tools leave blank lines without a prefix.
        if (isInRecord && !hasLevel && cut.prefix != current && prefixes.onlyStarts(cut.prefix, current)) {
            if (cut.length == 0 && !rest.isEmpty())
                rest.prepend(' ');
        } else if (!line.isEmpty()) {
            current = cut.prefix;
            isInRecord = hasLevel;
        }
        if (!numbers.contains(current)) {
            numbers.insert(current, streams.size());
            streams.emplace_back();
        }
        streams[numbers[current]] << rest;
    }
    std::ranges::for_each(streams, tidy);
    return streams;
}

} // namespace faultline
