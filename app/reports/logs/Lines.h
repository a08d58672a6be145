#pragma once

#include <QRegularExpression>
#include <QStringList>

#include "support/Task.h"

namespace faultline {

/// A log's lines without what terminals, CI services, browsers and chats add to them, other than prefixes.
/// A carriage return inside a line stays, as what it overwrites starts after the prefix.
QStringList cleanLines(const QByteArray& log, const Task& task = Task());

/// The number of white-space characters at the start.
qsizetype indentOf(QStringView line);

/// Removes the indentation that all lines share.
void dedent(QStringList& lines);

/// The lines as one text, without shared indentation or blank lines at either end.
QString textOf(QStringList lines);

/// A regular expression for the start of a line, however far that is indented.
class LinePattern {
public:
    class Match {
    public:
        explicit Match(QRegularExpressionMatch match) : m_match(std::move(match)) {}
        explicit operator bool() const { return m_match.hasMatch(); }
        QString operator[](int group) const { return m_match.captured(group); }

    private:
        QRegularExpressionMatch m_match;
    };

    explicit LinePattern(const QString& pattern);
    Match operator()(const QString& line) const { return Match(m_expression.match(line)); }

private:
    QRegularExpression m_expression;
};

/// The least indentation of the lines that are a tool's own.
qsizetype marginOf(const QStringList& lines, const LinePattern& own);

} // namespace faultline
