#include "reports/traces/Traces.h"

#include <QRegularExpression>
#include <QUrl>

namespace faultline {
namespace {

std::optional<Frame> nodeFrameIn(const QString& line)
{
    // TAP drops the "at", and Vitest writes an arrow in its place. A path may hold brackets and spaces.
    static const QRegularExpression pattern(
        R"(^\s*+(at |❯ )?+(?:async )?(?:new )?(.+\.(?:[cm]?[jt]sx?|vue|svelte))(?:\?[^:]*)?:(\d+):(\d+)(\))?(?: \{|,)?\s*$)");
    const auto match = pattern.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    QString path = match.captured(2);
    QString function;
    if (match.hasCaptured(5) || (match.captured(1) == "❯ " && !path.section(' ', 0, 0).contains('/'))) {
        const QString gap = match.hasCaptured(5) ? " (" : " ";
        if (const qsizetype end = path.indexOf(gap); end >= 0) {
            function = path.left(end).section(" [as ", 0, 0).section('.', -1);
            path.remove(0, end + gap.size());
        } else if (match.hasCaptured(5)) {
            return std::nullopt;
        }
    }
    if (path.contains(": ") || path.startsWith("eval at "))
        return std::nullopt;
    if (path.startsWith("file://"))
        path = QUrl::fromPercentEncoding(path.mid(7).toUtf8());
    return Frame{.path = path,
                 .line = match.captured(3).toInt(),
                 .function = function == "<anonymous>" ? QString() : function,
                 .column = match.captured(4).toInt()};
}

} // namespace

Trace parseNodeTrace(const QStringList& lines)
{
    static const QRegularExpression heading(
        R"(^\s*(\[cause\]: |Caused by: )?(\w*(?:Error|Exception))(?: \[\w+\])?(?:: |:?$)(.*))");
    static const QRegularExpression tapName(R"(^name: '(\w+)')");
    // Jest and Vitest show the source around a frame.
    static const QRegularExpression excerpt(R"(^\s*+(?:> *+)?(?:\d++ ?\||\| *+\^))");
    Trace trace = {Thrown()};
    bool inMessage = false;
    // Jest prints neither a plain Error's type nor a matcher's, so the message is all that comes before the frames.
    QStringList untyped;
    bool isUntyped = true;
    for (const QString& line : lines) {
        if (const auto frame = nodeFrameIn(line)) {
            if (isUntyped && line.trimmed().startsWith("at "))
                trace.last().message = untyped.join('\n');
            isUntyped = false;
            trace.last().frames << *frame;
            inMessage = false;
        } else if (line.contains(excerpt)) {
            inMessage = false;
        } else if (const auto match = heading.match(line); match.hasMatch() && (match.hasCaptured(1) || !inMessage) &&
                                                           !(isUntyped && untyped.value(0).startsWith("expect("))) {
            // After frames it is a cause, or a member of an AggregateError.
            if (match.hasCaptured(1) || !trace.last().frames.isEmpty())
                trace.emplace_back();
            trace.last() = {match.captured(2), match.captured(3)};
            inMessage = true;
            isUntyped = false;
        } else if (line.trimmed().startsWith("at ")) {
            continue;
        } else if (inMessage) {
            trace.last().message += '\n' + line;
        } else if (const auto name = tapName.match(line); name.hasMatch()) {
            trace.last().type = name.captured(1);
        } else if (isUntyped) {
            untyped << line;
        }
    }
    Thrown& first = trace.first();
    if ((first.type.isEmpty() || first.type == "Error") && first.message.startsWith("expect("))
        first.type = "AssertionError";
    return trace;
}

} // namespace faultline
