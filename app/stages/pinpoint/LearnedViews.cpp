#include "stages/pinpoint/LearnedViews.h"

#include "ranking/views/Views.h"
#include "stages/pinpoint/ModelScoring.h"
#include "support/Spans.h"

#include <cmath>

namespace faultline {

QList<ViewScores> scoreLearnedViews(const std::vector<Suspect>& statements)
{
    QList<ViewScores> found;
    for (const Suspect& statement : atMost(statementsViewed, statements)) {
        std::vector<int> lines = statement.method.file->statementLines(statement.method.index);
        if (lines.empty() || statement.method->isLooseCode)
            continue;
        lines.push_back(statement.focusLine);
        const std::vector<StatementViews> views = Views::shipped().score(statement.method, lines);
        const StatementViews& own = views.back();
        ViewScores& scores = found.emplace_back(ViewScores{.location = statement.place(), .isLearned = true});
        for (qsizetype view = 0; view < viewIds.size(); ++view) {
            double mean = 0;
            for (const StatementViews& other : std::span(views).first(views.size() - 1))
                mean += other.logOdds[view] / double(views.size() - 1);
            scores.scores[viewIds[view]] = 1 / (1 + std::exp(mean - own.logOdds[view]));
        }
        if (own.isKindLikely())
            scores.faultKind = faultKindNames[size_t(own.kind)];
    }
    return found;
}

} // namespace faultline
