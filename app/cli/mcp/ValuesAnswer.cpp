#include "cli/mcp/ValuesAnswer.h"

#include "stages/pinpoint/ValueText.h"

#include <QJsonArray>

#include <algorithm>

namespace faultline::mcp {

QList<RecordedCall> callsForLines(const QList<RecordedCall>& recorded, LineSpan lines)
{
    constexpr int linesAround = 10;
    QList<RecordedCall> calls(recorded.crbegin(), recorded.crend());
    std::stable_partition(calls.begin(), calls.end(), [&](const RecordedCall& call) {
        return std::ranges::any_of(call.values, [&](const RecordedValue& value) { return lines.contains(value.line); });
    });
    const LineSpan near{lines.line - linesAround, lines.endLine + linesAround};
    for (RecordedCall& call : calls) {
        const auto isFar = [&](const RecordedValue& value) {
            return value.kind == RecordedValue::Variable && value.line != call.heading.line &&
                   !near.contains(value.line);
        };
        call.values.removeIf(isFar);
        call.beside.removeIf(isFar);
    }
    return calls;
}

QJsonValue valuesAnswer(const RecordedValues& recorded, const QList<RecordedCall>& calls)
{
    if (calls.isEmpty())
        return {};
    QJsonArray listed;
    for (const RecordedCall& call : calls) {
        QJsonArray lines;
        const QMap<int, QStringList> byLine = valuesBesidePassing(call);
        for (const auto& [line, texts] : byLine.asKeyValueRange())
            lines << QString(QString::number(line) + ": " + texts.join(" | "));
        listed << QJsonObject{{"file", call.heading.file}, {"call", titleOf(call)}, {"lines", lines}};
    }
    return QJsonObject{{"about", describe(recorded)}, {"calls", listed}};
}

} // namespace faultline::mcp
