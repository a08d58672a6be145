#include "stages/MemoryRules.h"

#include "memory/EntryWarnings.h"
#include "memory/NamesInText.h"
#include "support/Text.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

/// In log-odds. A smaller shift is made, but is not worth a sentence.
constexpr double leastShiftTold = 0.2;
/// However many rules pile up, scores stay finite and above 0.
constexpr double maxFactor = 1e30;

Reason reasonOf(const QString& sentence, const ApprovedEntry& entry)
{
    return {sentence.arg(entry.id, elided(entry.advice.headline(), 240)),
            {{.text = Tr::tr("Open the entry"), .memory = entry.id}}};
}

void move(Candidate& candidate, double factor, const QString& sentence, const ApprovedEntry& entry)
{
    const double now = candidate.rules.factor;
    candidate.apply(std::clamp(now * factor, 1 / maxFactor, maxFactor) / now, reasonOf(sentence, entry));
}

QString sentenceFor(bool isRaised)
{
    return isRaised ? Tr::tr("Raised by memory entry %1: “%2”") : Tr::tr("Lowered by memory entry %1: “%2”");
}

void applyTargets(const ApprovedEntry& entry, std::vector<Candidate>& candidates, const std::vector<TargetNames>& names)
{
    const Rule& rule = entry.advice.rule;
    for (size_t index = 0; index < candidates.size(); ++index) {
        const auto isAmong = [&](const QStringList& targets) {
            return std::ranges::any_of(targets, [&](const QString& target) { return names[index].isMeantBy(target); });
        };
        if (isAmong(rule.raise))
            move(candidates[index], rule.factor, sentenceFor(true), entry);
        if (isAmong(rule.plumbing))
            move(candidates[index], testCodeFactor, Tr::tr("Test plumbing, by memory entry %1: “%2”"), entry);
        else if (isAmong(rule.lower))
            move(candidates[index], 1 / rule.factor, sentenceFor(false), entry);
    }
}

void applyTraining(const ApprovedEntry& entry, std::vector<Candidate>& candidates, const Measurements& measured)
{
    std::vector<double> weights;
    for (const QString& column : measured.columns)
        weights.push_back(entry.advice.rule.weights.value(column));
    std::vector<double> shifts;
    double mean = 0;
    double mass = 0;
    for (size_t row = 0; row < measured.rows.rows(); ++row) {
        shifts.push_back(
            std::inner_product(weights.begin(), weights.end(), measured.rows.row(row).begin(),
                               entry.advice.rule.trackRecord.value(recordNameOf(candidates[row].scored.method))));
        mean += candidates[row].scored.score * shifts.back();
        mass += candidates[row].scored.score;
    }
    for (size_t row = 0; row < shifts.size(); ++row) {
        const double shift = std::clamp(shifts[row] - mean / mass, -20.0, 20.0);
        move(candidates[row], std::exp(shift), sentenceFor(shift > 0), entry);
        if (std::abs(shift) < leastShiftTold)
            candidates[row].rules.reasons.removeLast();
    }
}

void applyQuotas(const Advice& advice, Quotas& quotas)
{
    if (const size_t count = advice.rule.keepClasses) {
        const size_t step = advice.step == PromptStep::Classes ? 1 : 2;
        for (size_t other = 0; other < quotas.classes.size(); ++other) {
            size_t& quota = quotas.classes[other];
            quota = other == step ? count : other < step ? std::max(quota, count) : std::min(quota, count);
        }
        quotas.protectedMethods = 1;
    }
    if (advice.rule.keepMethods)
        quotas.methods = advice.rule.keepMethods;
}

} // namespace

Condensation condenseWith(const QList<ApprovedEntry>& approved, const FailureFacts& facts,
                          std::vector<Candidate> candidates, const std::function<const Measurements&()>& measure,
                          const Verdicts& verdicts)
{
    std::vector<TargetNames> names;
    Quotas quotas;
    QList<Reason> quotaReasons;
    for (const ApprovedEntry& entry : approved) {
        const Rule& rule = entry.advice.rule;
        if (!rule.hasEffect() || !rule.matches(facts))
            continue;
        if (!rule.targets().isEmpty()) {
            for (size_t index = names.size(); index < candidates.size(); ++index)
                names.emplace_back(candidates[index].scored.method);
            applyTargets(entry, candidates, names);
        }
        if (rule.isTraining())
            applyTraining(entry, candidates, measure());
        applyQuotas(entry.advice, quotas);
        if (rule.keepClasses || rule.keepMethods)
            quotaReasons << reasonOf(Tr::tr("Kept or dropped by the count in memory entry %1: “%2”"), entry);
        normalise(candidates);
    }
    if (quotaReasons.isEmpty())
        return condense(std::move(candidates), verdicts);
    if (quotas.protectedMethods > 1)
        quotas.protectedMethods = std::max(quotas.protectedMethods, quotas.methods);
    const Condensation usual = condense(candidates, verdicts);
    Condensation result = condense(std::move(candidates), verdicts, quotas);
    for (size_t index = 0; index < result.methods.size(); ++index) {
        if (result.methods[index].standing != usual.methods[index].standing)
            result.methods[index].rules.reasons << quotaReasons;
    }
    return result;
}

QList<ApprovedEntry> entriesThatApply(QList<ApprovedEntry> approved, const FailureFacts& facts)
{
    approved.removeIf(
        [&](const ApprovedEntry& entry) { return facts.tests.isEmpty() || !entry.advice.rule.matches(facts); });
    return approved;
}

void noteMentions(Condensation& condensation, const QList<ApprovedEntry>& applying)
{
    for (const ApprovedEntry& entry : applying) {
        const QSet<QString> names = codeNamesIn(entry.advice.text);
        if (names.isEmpty())
            continue;
        const auto isOwn = [&](const Reason& reason) { return reason.links.value(0).memory == entry.id; };
        for (Condensation::MethodEntry& each : condensation.methods) {
            const MethodRef method = each.scored.method;
            // A test's name in an entry says when it applies, and is no word on the test.
            const bool isNamed =
                !method->isTestCode && !(nameOfMethodAmong(names, method) + nameOfOwnerAmong(names, method)).isEmpty();
            if (isNamed && std::ranges::none_of(each.rules.reasons, isOwn))
                each.rules.reasons << reasonOf(Tr::tr("Named in memory entry %1: “%2”"), entry);
        }
    }
}

Guidance guidanceFor(const QList<ApprovedEntry>& approved, const FailureFacts& facts)
{
    Guidance guidance;
    for (const ApprovedEntry& entry : approved) {
        if (const QString text = guidanceOf(entry.advice); !text.isEmpty() && entry.advice.rule.matches(facts))
            guidance[size_t(entry.advice.step)] << text;
    }
    return guidance;
}

} // namespace faultline
