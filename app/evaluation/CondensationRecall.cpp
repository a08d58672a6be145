#include "evaluation/CondensationRecall.h"

namespace faultline {

CutOutcome measureCuts(const Bug& bug, const Condensation& condensation, const SolvedBug& solved)
{
    CutOutcome outcome;
    std::vector<double> innocentShares;
    double faultyShare = -1;
    for (const Condensation::ClassEntry& entry : condensation.classes) {
        const MethodRef first = condensation.methods[entry.methods.front()].scored.method;
        int run = 0;
        bool isFaulty = false;
        for (const int index : entry.methods) {
            const ScoredMethod& scored = condensation.methods[index].scored;
            if (!scored.method->isLooseCode && bug.counts(first.file->path, scored.bestLine()).failingRuns > 0)
                ++run;
            if (solved.isFaulty({Level::Method, scored.method}))
                isFaulty = true;
        }
        const auto declared = std::ranges::count_if(
            first.file->methods, [&](const Method& each) { return each.owner == first->owner && !each.isLooseCode; });
        const double share = declared ? double(run) / double(declared) : 0;
        if (isFaulty)
            faultyShare = std::max(faultyShare, share);
        else if (!bug.isTestCode(first))
            innocentShares.push_back(share);
        if (isFaulty)
            outcome.isFindable = true;
        if (isFaulty && entry.stepsSurvived > 0)
            outcome.byRanker = true;
    }
    outcome.byPapersRule = outcome.isFindable && std::ranges::count_if(innocentShares, [&](double share) {
                                                     return share >= faultyShare;
                                                 }) < 60;
    return outcome;
}

} // namespace faultline
