#include "reports/traces/Traces.h"

#include <QRegularExpression>
#include <QUrl>

namespace faultline {
namespace {

std::optional<Frame> frameIn(const QString& line)
{
    // TAP drops the "at", and Vitest writes an arrow in its place.
    static const QRegularExpression pattern(
        R"(^\s*(?:at |❯ )?(?:async )?(?:new )?(?:([^(]+?) \(|(?<=❯ )(\S+) )?(?:file://)?([^()]+\.(?:[cm]?[jt]sx?|vue|svelte))(?:\?[^:]*)?:(\d+):\d+\)?(?: \{)?\s*$)");
    const auto match = pattern.match(line);
    if (!match.hasMatch() || match.captured(3).contains(": "))
        return std::nullopt;
    const QString function = (match.captured(1) + match.captured(2)).section(" [as ", 0, 0).section('.', -1);
    const QString path =
        line.contains("file://") ? QUrl::fromPercentEncoding(match.captured(3).toUtf8()) : match.captured(3);
    return Frame{path, match.captured(4).toInt(), function == "<anonymous>" ? QString() : function};
}

} // namespace

Trace parseNodeTrace(const QStringList& lines)
{
    static const QRegularExpression heading(
        R"(^\s*(\[cause\]: |Caused by: )?(\w*(?:Error|Exception))(?: \[\w+\])?(?:: |$)(.*))");
    static const QRegularExpression tapName(R"(^name: '(\w+)')");
    Trace trace = {Thrown()};
    bool inMessage = false;
    for (const QString& line : lines) {
        if (const auto frame = frameIn(line)) {
            trace.last().frames << *frame;
            inMessage = false;
        } else if (const auto match = heading.match(line);
                   match.hasMatch() && (match.hasCaptured(1) || (trace.last().frames.isEmpty() && !inMessage))) {
            if (match.hasCaptured(1))
                trace.emplace_back();
            trace.last() = {match.captured(2), match.captured(3)};
            inMessage = true;
        } else if (inMessage && !line.trimmed().startsWith("at ")) {
            trace.last().message += '\n' + line;
        } else if (const auto name = tapName.match(line); name.hasMatch()) {
            trace.last().type = name.captured(1);
        }
    }
    // Jest's matchers throw a plain Error.
    if (trace.first().type == "Error" && trace.first().message.startsWith("expect("))
        trace.first().type = "AssertionError";
    return trace;
}

} // namespace faultline
