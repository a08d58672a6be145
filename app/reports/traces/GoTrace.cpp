#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// "Add" from "example.com/m.(*Cart).Add.func1(0x1)".
QString bareGoFunction(QString call)
{
    static const QRegularExpression noise(R"(\([^()]*\)$|\[\.\.\.\]|\.(?:func|gowrap|deferwrap)\d+(?:\.\d+)*)");
    return call.remove(noise).section('.', -1);
}

/// Each goroutine's frames, without the calls that started it.
QList<QList<Frame>> goroutinesIn(const QStringList& lines)
{
    static const QRegularExpression heading(R"(^\s*goroutine \d+ .*\[.*\]:)");
    static const QRegularExpression place(R"(^\s+(\S.*\.go):(\d+)(?: \+0x\w+)?(?: fp=.*)?$)");
    QList<QList<Frame>> goroutines;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (heading.match(lines[index]).hasMatch()) {
            goroutines.emplace_back();
        } else if (const auto match = place.match(lines[index]); match.hasMatch() && !goroutines.isEmpty()) {
            const QString call = lines[index - 1].trimmed();
            // What lies above the call of panic is the unwinding.
            if (call.startsWith("panic("))
                goroutines.last().clear();
            else if (!call.startsWith("created by "))
                goroutines.last() << Frame{match.captured(1), match.captured(2).toInt(), bareGoFunction(call)};
        }
    }
    return goroutines;
}

Thrown panicIn(const QStringList& lines)
{
    static const QRegularExpression cause(R"(^\s*(panic|fatal error): (.*?)(?: \[recovered.*\])?$)");
    const QList<QList<Frame>> goroutines = goroutinesIn(lines);
    Thrown thrown{.frames = goroutines.value(0)};
    if (const qsizetype index = lines.indexOf(cause); index >= 0) {
        const auto match = cause.match(lines[index]);
        thrown.type = match.captured(1);
        thrown.message = match.captured(2);
    }
    // After a time-out the first goroutine is the alarm's; the one that matters is in a test.
    const auto isInTest = [](const Frame& frame) { return frame.path.endsWith("_test.go"); };
    for (const QList<Frame>& frames : goroutines) {
        if (thrown.message.startsWith("test timed out") && std::ranges::any_of(frames, isInTest))
            thrown.frames = frames;
    }
    return thrown;
}

/// The two accesses of the race detector's first report.
Trace raceIn(const QStringList& lines)
{
    static const QRegularExpression access(R"(^\s*((?:Previous )?(?:atomic )?(?:read|write)) at 0x\w+ by )",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression place(R"(^\s*(\S.*\.go):(\d+)(?: \+0x\w+)?$)");
    Trace trace;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const auto match = access.match(lines[index]); match.hasMatch())
            trace << Thrown{"DATA RACE", match.captured(1)};
        else if (!trace.isEmpty() && (lines[index].contains(" created at:") || lines[index].contains("=====")))
            break;
        else if (const auto at = place.match(lines[index]); at.hasMatch() && !trace.isEmpty())
            trace.last().frames << Frame{at.captured(1), at.captured(2).toInt(),
                                         bareGoFunction(lines[index - 1].trimmed())};
    }
    return trace;
}

} // namespace

Trace parseGoTrace(const QStringList& lines)
{
    // t.Error and t.Log look alike, and the log usually comes before the complaint.
    static const QRegularExpression remark(R"(^\s*(\S+\.go):(\d+):(?:\d+:)?(?: |$))");
    Thrown thrown = panicIn(lines);
    if (!thrown.frames.isEmpty())
        return {thrown};
    if (Trace race = raceIn(lines); !race.isEmpty())
        return race;
    QStringList message;
    // Go indents a remark's further lines by four more spaces. Those beyond that are the message's own.
    QString margin;
    for (const QString& line : lines) {
        const auto match = remark.match(line);
        if (match.hasMatch()) {
            thrown.frames = {Frame{match.captured(1), match.captured(2).toInt()}};
            margin = QString(match.capturedStart(1) + 4, ' ');
        }
        if (!match.hasMatch() && !margin.isEmpty() && line.startsWith(margin + ' '))
            message << line.mid(margin.size());
        else if (!thrown.frames.isEmpty())
            message << line.mid(std::max<qsizetype>(0, match.capturedEnd())).trimmed();
    }
    thrown.message = message.join('\n');
    return {thrown};
}

} // namespace faultline
