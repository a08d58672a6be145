#include "investigation/ScoreScale.h"

#include "investigation/exports/EvidenceText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <cmath>

namespace faultline {

ScoreScale::ScoreScale(const Investigation& investigation, const std::vector<Suspect>& ranked)
{
    if (ranked.empty())
        return;
    if (!investigation.confirmation()->isCondensed()) {
        *this = ScoreScale(*investigation.settings().formula, ranked.front().score);
        return;
    }
    m_confidence = investigation.confirmation()->confidence(ranked.front().level);
    m_top = ranked.front().score;
    m_fifth = ranked[std::min<size_t>(4, ranked.size() - 1)].score;
    for (size_t place = 1; place < ranked.size(); ++place)
        (place < 5 ? m_sumOfNext : m_sumOfRest) += ranked[place].score;
}

double ScoreScale::heatOfShare(double share)
{
    return std::sqrt(std::clamp(share, 0.0, 1.0));
}

double ScoreScale::shareOf(double score) const
{
    if (score <= 0)
        return 0;
    if (!m_confidence)
        return std::min(1.0, m_formula ? score / m_top : score);
    if (score >= m_top || m_sumOfNext == 0)
        return m_confidence->first;
    // No suspect may get more than one that ranks above it.
    const auto amongNext = [this](double each) {
        return std::min(m_confidence->first, (m_confidence->firstFive - m_confidence->first) * each / m_sumOfNext);
    };
    if (score >= m_fifth || m_sumOfRest == 0)
        return amongNext(score);
    return std::min(amongNext(m_fifth) * score / m_fifth, (1 - m_confidence->firstFive) * score / m_sumOfRest);
}

QString ScoreScale::textOf(double score) const
{
    if (m_formula)
        return formatScore(score);
    if (!m_confidence || score <= 0)
        return {};
    // Nothing measured justifies "0%" or "100%".
    return shareOf(score) < 0.005 ? '<' + percent(0.01) : percent(std::min(shareOf(score), 0.99));
}

QString ScoreScale::title() const
{
    if (m_formula)
        return Tr::tr("%1 score").arg(m_formula->name);
    return m_confidence ? Tr::tr("Chance") : QString();
}

QString ScoreScale::describe(double score) const
{
    if (m_formula)
        return Tr::tr("%1 score %2").arg(m_formula->name, textOf(score));
    return textOf(score).isEmpty() ? QString() : Tr::tr("chance %1").arg(textOf(score));
}

} // namespace faultline
