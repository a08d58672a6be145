#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {

Trace parseRustTrace(const QStringList& lines)
{
    static const QRegularExpression panic(R"(thread '.*' (?:\(\d+\) )?panicked at (?:'(.*)', )?(\S.*\.rs):(\d+):\d+)");
    static const QRegularExpression numbered(
        R"(^\s*\d+:\s+(?:0x\w+ - )?(.+?)(?:::\{\{closure\}\})*(?:::h[0-9a-f]{16})?$)");
    static const QRegularExpression place(R"(^\s+at (.+\.rs):(\d+)(?::\d+)?$)");
    Thrown thrown;
    Frame origin;
    QString function;
    bool inMessage = false;
    for (const QString& line : lines) {
        const QString text = line.trimmed();
        if (const auto start = panic.match(line); start.hasMatch()) {
            if (origin.line)
                break;
            origin = {start.captured(2), start.captured(3).toInt()};
            thrown.message = start.captured(1);
            inMessage = true;
        } else if (text.startsWith("stack backtrace:") || text.startsWith("note: ")) {
            inMessage = false;
        } else if (inMessage) {
            thrown.message += '\n' + text;
        } else if (const auto call = numbered.match(line); call.hasMatch()) {
            function = call.captured(1).section("::", -1);
        } else if (const auto at = place.match(line); at.hasMatch()) {
            thrown.frames << Frame{at.captured(1), at.captured(2).toInt(), function};
        }
    }
    if (thrown.frames.isEmpty() && origin.line)
        thrown.frames << origin;
    thrown.type = thrown.message.trimmed().startsWith("assertion") ? "AssertionFailure" : "panic";
    return {thrown};
}

} // namespace faultline
