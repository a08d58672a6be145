#include "teaching/ExerciseSolution.h"

#include "stages/pinpoint/CauseLead.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

constexpr int nearLinesOutsideMethods = 3;

QJsonArray rangesAsJson(const QList<LineRange>& ranges)
{
    QJsonArray list;
    for (const LineRange& range : ranges)
        list << QJsonObject{{"file", range.file}, {"line", range.line}, {"endLine", range.endLine}};
    return list;
}

QList<LineRange> rangesIn(const QJsonValue& json)
{
    QList<LineRange> ranges;
    for (const QJsonValue each : json.toArray())
        ranges << LineRange{each["file"].toString(), lineNumberIn(each["line"]), lineNumberIn(each["endLine"])};
    return ranges;
}

} // namespace

int lineNumberIn(const QJsonValue& json)
{
    bool isNumber = false;
    const int line = json.toVariant().toInt(&isNumber);
    if (!isNumber)
        throw cutOffOrDamaged();
    return line;
}

ExerciseSolution ExerciseSolution::of(const QList<Location>& faultyLines, const SourceIndex& sources)
{
    ExerciseSolution solution;
    for (const Location& place : faultyLines) {
        if (isAmong(solution.right, place))
            continue;
        const SourceFile& file = sources.file(place.file);
        const LineSpan statement = file.statementSpan(place.line);
        solution.right << LineRange{place.file, statement.line, statement.endLine};
        if (const MethodRef method{&file, file.methodAt(place.line)}; method->isLooseCode)
            solution.near << LineRange{place.file, statement.line - nearLinesOutsideMethods,
                                       statement.endLine + nearLinesOutsideMethods};
        else if (!isAmong(solution.near, place))
            solution.near << LineRange{place.file, method->line, method->endLine};
    }
    return solution;
}

Grade ExerciseSolution::gradeOf(const Location& pick) const
{
    if (isAmong(right, pick))
        return Grade::Right;
    return isAmong(near, pick) ? Grade::Near : Grade::Wrong;
}

QJsonObject ExerciseSolution::toJson() const
{
    return {{"right", rangesAsJson(right)}, {"near", rangesAsJson(near)}, {"explanation", explanation}};
}

ExerciseSolution ExerciseSolution::fromJson(const QJsonValue& json)
{
    ExerciseSolution solution{rangesIn(json["right"]), rangesIn(json["near"]), json["explanation"].toString()};
    if (solution.right.isEmpty())
        throw cutOffOrDamaged();
    return solution;
}

QString describe(Grade grade)
{
    return std::array{Tr::tr("Right. The fault is in this statement."),
                      Tr::tr("Near. The fault is close by, but in another statement."),
                      Tr::tr("Wrong. The fault is somewhere else.")}[size_t(grade)];
}

} // namespace faultline
