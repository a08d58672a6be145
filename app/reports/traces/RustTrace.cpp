#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// A backtrace's paths start from the package, and that of the panic from the workspace.
void startFromWorkspace(QList<Frame>& frames, const Frame& origin)
{
    const auto same = std::ranges::find_if(frames, [&](const Frame& frame) {
        return frame.line == origin.line && frame.path.startsWith("./") && origin.path.endsWith(frame.path.mid(1));
    });
    const QString package = same == frames.end() ? "." : origin.path.chopped(same->path.size() - 1);
    for (Frame& frame : frames) {
        if (frame.path.startsWith("./"))
            frame.path.replace(0, 1, package);
    }
}

} // namespace

Trace parseRustTrace(const QStringList& lines)
{
    static const QRegularExpression panic(R"(thread '.*' (?:\(\d+\) )?panicked at (?:'(.*)|(\S.*\.rs):(\d+):\d+))");
    // Before Rust 1.73 the place follows the message, which may have many lines.
    static const QRegularExpression endOfMessage(R"(^(.*)', (\S.*\.rs):(\d+):\d+$)");
    static const QRegularExpression noPanic(R"(^note: (test did not panic as expected) at (\S.*\.rs):(\d+))");
    static const QRegularExpression numbered(
        R"(^\s*\d+:\s+(?:0x\w+ - )?(.+?)(?:::\{\{closure\}\}|::\{closure#\d+\})*(?:::h[0-9a-f]{16})?$)");
    static const QRegularExpression place(R"(^\s+at (.+\.rs):(\d+)(?::\d+)?$)");
    Thrown thrown;
    Frame origin;
    QString function;
    bool hasPanicked = false;
    bool inMessage = false;
    bool isInDocumentation = false;
    for (const QString& line : lines) {
        QString text = line.trimmed();
        if (const auto start = panic.match(line); start.hasMatch()) {
            if (std::exchange(hasPanicked, true))
                break;
            origin = {start.captured(2), start.captured(3).toInt()};
            text = start.captured(1);
            inMessage = true;
        }
        if (const auto missing = noPanic.match(text); missing.hasMatch() && !hasPanicked)
            return {{"AssertionFailure", missing.captured(1), {{missing.captured(2), missing.captured(3).toInt()}}}};
        if (text.startsWith("stack backtrace:") || text.startsWith("note: ")) {
            inMessage = false;
        } else if (inMessage) {
            const auto end = origin.line ? QRegularExpressionMatch() : endOfMessage.match(text);
            thrown.message += '\n' + (end.hasMatch() ? end.captured(1) : text);
            if (end.hasMatch())
                origin = {end.captured(2), end.captured(3).toInt()};
        } else if (const auto call = numbered.match(line); call.hasMatch()) {
            function = call.captured(1);
            // Rust only guesses at the lines of a documentation test.
            isInDocumentation = isInDocumentation || function.startsWith("rust_out::");
        } else if (const auto at = place.match(line); at.hasMatch() && !isInDocumentation) {
            thrown.frames << Frame{at.captured(1), at.captured(2).toInt(),
                                   function.section("::<", 0, 0).section("::", -1)};
        }
    }
    startFromWorkspace(thrown.frames, origin);
    // Without debugging information, only the standard library's frames have places.
    const auto isStandard = [](const Frame& frame) { return frame.path.startsWith("/rustc/"); };
    if (origin.line && !isInDocumentation && std::ranges::all_of(thrown.frames, isStandard))
        thrown.frames << origin;
    thrown.type = thrown.message.trimmed().startsWith("assertion") ? "AssertionFailure" : "panic";
    return {thrown};
}

} // namespace faultline
