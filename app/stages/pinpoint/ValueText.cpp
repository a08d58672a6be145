#include "stages/pinpoint/ValueText.h"

#include "ranking/Reason.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr qsizetype functionsReported = 5;

QString recordedInWords(const RecordedValue& value)
{
    QStringList texts = value.texts;
    if (value.leftOut > 0 && !texts.isEmpty())
        texts.insert(texts.size() - 1, "…");
    const QString all = texts.join(" → ");
    if (value.kind == RecordedValue::Variable)
        return value.name + " = " + all;
    return (value.kind == RecordedValue::Returned ? Tr::tr("returns %1") : Tr::tr("raises %1")).arg(all);
}

} // namespace

QMap<int, QString> valuesByLine(const QList<RecordedValue>& values)
{
    QMap<int, QString> lines;
    for (const RecordedValue& value : values) {
        QString& line = lines[value.line];
        line += (line.isEmpty() ? "" : " · ") + recordedInWords(value);
    }
    return lines;
}

QMap<int, QStringList> valuesBesidePassing(const RecordedCall& call)
{
    QList<RecordedValue> differing = call.beside;
    differing.removeIf([&](const RecordedValue& value) { return call.values.contains(value); });
    const QMap<int, QString> failing = valuesByLine(call.values);
    const QMap<int, QString> passing = valuesByLine(differing);
    QMap<int, QStringList> lines;
    for (const auto& [line, text] : failing.asKeyValueRange())
        lines[line] << text;
    for (const auto& [line, text] : passing.asKeyValueRange())
        lines[line] << Tr::tr("Passing test: %1").arg(text);
    return lines;
}

QString titleOf(const RecordedCall& call)
{
    const QString title =
        call.count == 1
            ? call.name
            : Tr::tr("%1, call %2 of %3").arg(call.name, QString::number(call.number), QString::number(call.count));
    if (call.isCut)
        return Tr::tr("%1, until the recording's limit").arg(title);
    return call.isLastRecorded ? Tr::tr("%1, the last before the recording's limit").arg(title) : title;
}

QString describe(const RecordedValues& values)
{
    return values.passingTest.isEmpty() ? Tr::tr("The values in %1.").arg(values.failingTest)
                                        : Tr::tr("The values in %1, and in the passing test %2 where they differ.")
                                              .arg(values.failingTest, values.passingTest);
}

QList<RecordedCall> lastCalls(const RecordedValues& values)
{
    QList<RecordedCall> calls = values.calls;
    calls.removeIf([](const RecordedCall& call) { return call.number != call.count; });
    return calls;
}

QMap<int, QStringList> valueNotes(const RecordedValues& values, int chosen, const QString& file)
{
    QMap<int, QStringList> notes;
    for (RecordedCall call : lastCalls(values)) {
        if (call.heading.file != file)
            continue;
        if (values.calls.value(chosen).heading == call.heading)
            call = values.calls[chosen];
        QMap<int, QStringList> ofCall = valuesBesidePassing(call);
        if (call.count > 1 || call.isCut || call.isLastRecorded)
            ofCall[call.heading.line].prepend(titleOf(call));
        for (const auto& [line, texts] : ofCall.asKeyValueRange())
            notes[line] << texts;
    }
    return notes;
}

QStringList valuesAsLines(const RecordedValues& values)
{
    QStringList lines;
    const auto calls = lastCalls(values);
    for (const RecordedCall& call : calls.mid(0, functionsReported)) {
        lines << titleOf(call) + " · " + linkTo(call.heading).text;
        const QMap<int, QStringList> byLine = valuesBesidePassing(call);
        for (const auto& [line, texts] : byLine.asKeyValueRange()) {
            for (const QString& text : texts)
                lines << (&text == &texts.first() ? QString::number(line) : QString()).rightJustified(6) + "  " + text;
        }
    }
    if (const qsizetype others = calls.size() - functionsReported; others > 0)
        lines << Tr::tr("The window and the JSON report have the values of %n more function(s).", nullptr, int(others));
    return lines;
}

} // namespace faultline
