#include "stages/Rules.h"

#include "support/Tr.h"

namespace faultline {
namespace {

constexpr double testCodeFactor = 0.01;
constexpr double namedMethodFactor = 10;
constexpr double namedClassFactor = 4;

void apply(Candidate& candidate, double factor, Reason reason)
{
    candidate.scored.scale(factor);
    candidate.rules << std::move(reason);
}

void applyReview(Candidate& candidate, const Review& review)
{
    const MethodRef method = candidate.scored.method;
    const QString className = method.owner().simpleName();
    const QSet<QString>& names = review.addedNames;
    if (names.contains(className + '.' + method->name) || (names.contains(method->name) && !method->isConstructor))
        apply(candidate, namedMethodFactor, {Tr::tr("You named it in the review")});
    else if (names.contains(className))
        apply(candidate, namedClassFactor, {Tr::tr("You named %1 in the review").arg(className)});
}

} // namespace

std::vector<Candidate> applyRules(const Bug& bug, const Assessment& assessment, const Review& review)
{
    std::vector<Candidate> candidates;
    double total = 0;
    for (const ScoredMethod& scored : assessment.methods()) {
        Candidate& candidate = candidates.emplace_back(Candidate{scored});
        if (bug.isTestCode(scored.method))
            apply(candidate, testCodeFactor, {Tr::tr("Ranked lower because it is test code")});
        if (review.isEdited)
            applyReview(candidate, review);
        total += candidate.scored.score;
    }
    for (Candidate& candidate : candidates)
        candidate.scored.scale(1 / total);
    return candidates;
}

} // namespace faultline
