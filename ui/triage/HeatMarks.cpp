#include "triage/HeatMarks.h"

#include "support/Text.h"
#include "support/Tr.h"
#include "theme/Colours.h"

namespace faultline {

QHash<int, LineMark> heatMarksOf(const Results& results, const QString& path)
{
    const LineTable& lines = results.bug().lines();
    const ScoreScale& scale = results.scale(Level::Line);
    QHash<int, LineMark> marks;
    marks.reserve(lines.linesOf(path).size());
    for (const auto& [line, id] : lines.linesOf(path).asKeyValueRange())
        marks.insert(line, {line, lines[id].ran ? LineMark::Cleared : LineMark::NotRun});
    for (const Suspect* suspect : results.linesOf(path)) {
        // A number too small to print would only be clutter.
        const double share = scale.shareOf(suspect->score);
        const QString number = share < 0.005 ? QString() : scale.textOf(suspect->score);
        for (int line = suspect->line(), last = suspect->endLine(); line <= last; ++line) {
            if (LineMark& mark = marks[line]; mark.state != LineMark::NotRun)
                mark = {line, LineMark::Suspect, ScoreScale::heatOfShare(share),
                        line == suspect->line() ? number : QString()};
        }
    }
    return marks;
}

Legend::Key heatKeyOf(const ScoreScale& scale)
{
    if (scale.hasChances())
        return {colours::heat, scale.title() + ' ' + percent(0), percent(1)};
    if (scale.formula())
        return {colours::heat, Tr::tr("%1: low").arg(scale.title()), Tr::tr("high")};
    return {colours::heat, Tr::tr("Less"), Tr::tr("More suspect")};
}

Legend::Key keyOfHeatMarks(const Results& results)
{
    Legend::Key key = heatKeyOf(results.scale(Level::Line));
    key.swatches = {
        {Legend::Cleared, Tr::tr("Ran")}, {Legend::NotRun, Tr::tr("Not run")}, {Legend::Blank, Tr::tr("No data")}};
    return key;
}

} // namespace faultline
