#include "triage/HeatMarks.h"

#include "support/Text.h"
#include "support/Tr.h"
#include "theme/Colours.h"

namespace faultline {

std::vector<LineMark> heatMarksOf(const Results& results, const SourceFile& file)
{
    const LineTable& lines = results.bug().lines();
    const ScoreScale& scale = results.scale(Level::Line);
    std::vector<LineMark> marks(file.lineCount);
    for (int line = 1; line <= file.lineCount; ++line)
        marks[line - 1].line = line;
    for (const auto& [line, id] : lines.linesOf(file.path).asKeyValueRange()) {
        if (line >= 1 && line <= file.lineCount)
            marks[line - 1].state = lines[id].ran ? LineMark::Cleared : LineMark::NotRun;
    }
    for (const Results::ScoredSpan& span : results.linesOf(file.path)) {
        const double share = scale.shareOf(span.score);
        const int first = std::max(1, span.line);
        for (int line = first, last = std::min(file.lineCount, span.endLine); line <= last; ++line) {
            if (LineMark& mark = marks[line - 1]; mark.state != LineMark::NotRun) {
                mark.state = LineMark::Suspect;
                mark.heat = ScoreScale::heatOfShare(share);
                // A number too small to print would only be clutter.
                if (line == first && share >= 0.005)
                    mark.score = scale.textOf(span.score);
            }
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
