#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

std::optional<Frame> javaFrameIn(const QString& line)
{
    static const QRegularExpression pattern(
        R"(^\s*(?:\[\w+\]\s+)?at (?:[\w.@-]*/){0,2}([\w$.]+)(?:/0x\w+|/\d+)?\.([^.(]+)\(([^():]*)(?::(\d+))?\))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(line);
    // The frames of .NET and Node differ only in and around the brackets.
    static const QRegularExpression otherLanguage(
        R"(\w \((?:<anonymous>|native|index \d+|[^()]+:\d+)\)|\.(?:cs|fs|vb):|\(\)|\(\w\S* \w+(?:, .*)?(?<!Method|Source)\))");
    if (!match.hasMatch() || otherLanguage.match(line).hasMatch())
        return std::nullopt;
    const QString className = match.captured(1);
    const qsizetype dot = className.lastIndexOf('.');
    QString file = match.captured(3);
    if (!file.contains('.'))
        file = className.mid(dot + 1).section('$', 0, 0) + ".java";
    QString function = match.captured(2);
    if (function.startsWith("lambda$"))
        function = function.section('$', 1, 1);
    else if (function == "<init>")
        function = className.mid(dot + 1).section('$', -1);
    return Frame{className.left(dot + 1).replace('.', '/') + file, match.captured(4).toInt(), function, true};
}

/// In a log, other output may come before the line that names the exception.
Thrown thrownBy(const QStringList& heading)
{
    static const QRegularExpression bare(R"(^\s*((?:[\w$]+\.)+[\w$]+|\w*(?:Exception|Error))(?::\s?|\s*$))");
    static const QRegularExpression embedded(
        R"((?:^|\s)((?:[\w$]+\.)+[\w$]*(?:Exception|Error|Failure|Throwable))(?::\s?|\s*$))");
    bool isFirst = true;
    for (qsizetype index = 0; index < heading.size(); ++index) {
        if (heading[index].trimmed().isEmpty())
            continue;
        QRegularExpressionMatch match = embedded.match(heading[index]);
        if (const auto whole = bare.match(heading[index]); isFirst && whole.hasMatch())
            match = whole;
        isFirst = false;
        if (match.hasMatch())
            return {match.captured(1), heading.mid(index).join('\n').mid(match.capturedEnd())};
    }
    return {{}, heading.join('\n')};
}

} // namespace

Trace parseJavaTrace(const QStringList& lines)
{
    static const QRegularExpression omitted(R"(^\s*\.\.\. (\d+) (?:more|common frames omitted))");
    // Gradle's short format gives the type and one place in the test.
    static const QRegularExpression gradle(
        R"(^\s*+(?:Caused by: )?([\w$.]++) at ([\w$]++\.(?:java|kt|groovy|scala)):(\d++)$)");
    Trace trace;
    QStringList heading;
    bool inHeading = true;
    qsizetype suppressedIndent = -1;
    const auto endHeading = [&] {
        if (std::exchange(inHeading, false))
            trace << thrownBy(heading);
    };
    for (const QString& line : lines) {
        const QString text = line.trimmed();
        const qsizetype indent = text.isEmpty() ? 0 : line.indexOf(text.front());
        // JUnit's assertAll keeps the members of its group as suppressed exceptions.
        const bool isMember =
            text.startsWith("Suppressed: ") && !trace.isEmpty() && trace.first().type.contains("MultipleFailures");
        if (const auto brief = gradle.match(line); brief.hasMatch()) {
            trace << Thrown{brief.captured(1), {}, {Frame{brief.captured(2), brief.captured(3).toInt()}}};
            inHeading = false;
        } else if (isMember || ((text.startsWith("Caused by: ") || text == "Caused by:") &&
                                (suppressedIndent < 0 || indent < suppressedIndent || indent == 0))) {
            endHeading();
            heading = QStringList{text.section(':', 1).trimmed()};
            inHeading = true;
            suppressedIndent = -1;
        } else if (suppressedIndent >= 0) {
            continue;
        } else if (text.startsWith("Suppressed: ") && !inHeading) {
            suppressedIndent = indent;
        } else if (const auto frame = javaFrameIn(line)) {
            endHeading();
            trace.last().frames << *frame;
        } else if (const auto more = omitted.match(line); more.hasMatch() && !trace.isEmpty()) {
            endHeading();
            if (trace.size() > 1) {
                const QList<Frame> outer = trace[trace.size() - 2].frames;
                trace.last().frames << outer.last(std::min<qsizetype>({more.captured(1).toInt(), outer.size(), 1024}));
            }
        } else if (inHeading) {
            heading << line;
        }
    }
    endHeading();
    return trace;
}

} // namespace faultline
