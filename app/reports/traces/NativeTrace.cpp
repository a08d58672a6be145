#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// "f" from "ns::Type<int>::f(int, char) const" or "f (a=1)".
QString bareNativeFunction(QString signature)
{
    static const QRegularExpression last(R"((~?\w+)(?:<.*>)?\s*$)");
    signature.remove("(anonymous namespace)");
    return last.match(signature.left(signature.indexOf('('))).captured(1);
}

/// The first stack of AddressSanitizer or gdb. Later ones tell where memory was freed or what other threads did.
QList<Frame> numberedFrames(const QStringList& lines)
{
    static const QRegularExpression numbered(R"(^\s*#(\d+)\s+(?:0x[0-9a-fA-F]+ )?(?:in )?(.*))");
    static const QRegularExpression debugger(R"(^(.*\)) at (.+):(\d+)\s*$)");
    static const QRegularExpression sanitizer(
        R"(^(.*\)(?: const)?|\S+) (\S.*?):(\d+)(?::\d+)?(?: \(\S+\+0x\w+\).*)?\s*$)");
    QStringList entries;
    bool mayWrap = false;
    for (const QString& line : lines) {
        if (const auto match = numbered.match(line); match.hasMatch()) {
            if (match.captured(1) == "0" && !entries.isEmpty())
                break;
            entries << match.captured(2);
            mayWrap = true;
        } else if (mayWrap && line.startsWith("    ") && entries.last().size() < 8000) {
            entries.last() = entries.last().trimmed() + ' ' + line.trimmed();
        } else {
            mayWrap = false;
        }
    }
    QList<Frame> frames;
    for (const QString& entry : entries) {
        QRegularExpressionMatch match = debugger.match(entry);
        if (!match.hasMatch())
            match = sanitizer.match(entry);
        if (match.hasMatch())
            frames << Frame{match.captured(2), match.captured(3).toInt(), bareNativeFunction(match.captured(1))};
    }
    return frames;
}

/// Test frameworks, assert() and UBSan give one place rather than a stack.
Thrown checkThatFailed(const QStringList& lines)
{
    static const QRegularExpression place(
        R"((?:^\s*(?:at |Loc: \[)?|: )((?:[A-Za-z]:)?[^\s:\[][^:]*?\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx))[:(](\d+)(?::\d+)?\)?\]?:?\s*(?:Failure$|error:)?)");
    Thrown thrown;
    QStringList message;
    for (QString line : lines) {
        if (const auto match = place.match(line); match.hasMatch() && thrown.frames.isEmpty()) {
            thrown.frames << Frame{match.captured(1), match.captured(2).toInt()};
            line.remove(0, match.capturedEnd());
        }
        if (!line.trimmed().isEmpty())
            message << line;
    }
    thrown.message = message.join('\n');
    if (thrown.message.contains("runtime error:"))
        thrown.type = "UndefinedBehaviorSanitizer";
    return thrown;
}

} // namespace

Trace parseNativeTrace(const QStringList& lines)
{
    static const QRegularExpression cause(
        R"((?:ERROR|WARNING): (\w+Sanitizer): (.*?)(?: at pc .*)?$|signal (SIG\w+), (.*)|(runtime error): (.*))");
    Thrown thrown{.frames = numberedFrames(lines)};
    if (thrown.frames.isEmpty())
        return {checkThatFailed(lines)};
    for (const QString& line : lines) {
        if (const auto match = cause.match(line); match.hasMatch()) {
            thrown.type = match.captured(match.lastCapturedIndex() - 1);
            thrown.message = match.captured(match.lastCapturedIndex());
            break;
        }
    }
    return {thrown};
}

} // namespace faultline
