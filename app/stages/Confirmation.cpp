#include "stages/Confirmation.h"

#include "stages/Dismissals.h"
#include "stages/pinpoint/CauseLead.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ClueWeights.h"
#include "support/Tr.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

/// Of the model's weight, for its first pick, its second and so on.
constexpr std::array shares = {0.70, 0.16, 0.07, 0.04, 0.03};
/// A hypothesis that cites no suspect line of its method is more likely a guess.
constexpr double ungroundedFactor = 0.25;

void addShare(ScoredMethod& scored, const Hypothesis& hypothesis, double share)
{
    std::vector<ScoredLine*> cited;
    for (ScoredLine& line : scored.lines) {
        const auto isSameStatement = [&](int other) {
            const Statement* statement = scored.method.file->statementAt(other);
            return other == line.line || (statement && statement->line == line.line);
        };
        if (std::ranges::any_of(hypothesis.lines, isSameStatement))
            cited.push_back(&line);
    }
    if (cited.empty()) {
        scored.scale(1 + ungroundedFactor * share / scored.score);
        return;
    }
    scored.score += share;
    for (ScoredLine* line : cited)
        line->score += share / double(cited.size());
}

/// Where the best method and the best line are.
std::array<Location, 2> leadersOf(const std::vector<ScoredMethod>& methods)
{
    std::array<Location, 2> leaders;
    std::array<double, 2> best{};
    const auto offer = [&](size_t level, double score, MethodRef method, int line) {
        if (score > best[level]) {
            best[level] = score;
            leaders[level] = {method.file->path, line};
        }
    };
    for (const ScoredMethod& scored : methods) {
        offer(0, scored.score, scored.method, scored.method->line);
        for (const ScoredLine& line : scored.lines)
            offer(1, line.score, scored.method, line.line);
    }
    return leaders;
}

} // namespace

Confirmation::Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment,
                           std::shared_ptr<const Clues> clues)
    : m_bug(bug), m_assessment(std::move(assessment)), m_methods(m_assessment->methods()), m_clues(std::move(clues))
{
    if (m_clues) {
        weighClues(m_methods, bug, *m_clues, false);
        leadWithCause(m_methods, bug, m_clues->cause, false);
    }
}

Confirmation::Confirmation(const Bug& bug, std::shared_ptr<const Assessment> assessment,
                           const Condensation& condensation, std::shared_ptr<const Opinion> opinion,
                           std::shared_ptr<const Clues> clues)
    : m_bug(bug), m_assessment(std::move(assessment)), m_clues(std::move(clues)), m_isCondensed(true)
{
    m_methods = inOrderOfStanding(condensation);
    QSet<MethodRef> dropped;
    for (const Condensation::MethodEntry& entry : condensation.methods) {
        if (!entry.rules.reasons.isEmpty())
            m_rules.insert(entry.scored.method, entry.rules);
        if (entry.standing == Standing::DroppedByUser)
            dropped << entry.scored.method;
    }
    if (opinion && !opinion->hypotheses.isEmpty())
        m_opinion = std::move(opinion);
    if (isAdjusted())
        m_builtIn = m_methods;
    if (m_opinion)
        mixInOpinion();
    if (m_clues) {
        weighClues(m_methods, bug, *m_clues, true, dropped);
        leadWithCause(m_methods, bug, m_clues->cause, true);
    }
    gaugeConfidence();
}

void Confirmation::dismiss(const QStringList& dismissed)
{
    m_dismissed = dismissed;
    if (dismissed.isEmpty())
        return;
    const std::array<Location, 2> before = leadersOf(m_methods);
    applyDismissals(m_methods, dismissed, m_isCondensed);
    applyDismissals(m_builtIn, dismissed, m_isCondensed);
    if (m_isCondensed)
        gaugeConfidence();
    // It was measured on first guesses. The runner-up inherits the leader's score, but not its record.
    const std::array<Location, 2> after = leadersOf(m_methods);
    for (size_t level = 0; level < m_confidences.size(); ++level) {
        if (before[level] != after[level])
            m_confidences[level].reset();
    }
}

/// Each score becomes a weighted mean of the built-in chance and the model's share. So a model can raise a method a
/// long way, but can lower one by no more than the places that its own few picks take.
void Confirmation::mixInOpinion()
{
    for (const Suspect& suspect : rankSuspects(m_methods, Level::Method, true))
        m_opinions[suspect.method].builtInRank = suspect.rank;
    const double weight = std::clamp(m_opinion->weight, 0.0, 0.99);
    const QList<Hypothesis>& hypotheses = m_opinion->hypotheses;
    double total = 0;
    for (ScoredMethod& scored : m_methods) {
        scored.scale(1 - weight);
        const auto found = std::ranges::find(hypotheses, methodKey(scored.method), &Hypothesis::method);
        if (const size_t place = found - hypotheses.begin(); found != hypotheses.end() && place < shares.size()) {
            // Equal votes share a rank.
            m_opinions[scored.method].modelRank =
                1 + int(found->share > 0
                            ? std::ranges::find(hypotheses, found->share, &Hypothesis::share) - hypotheses.begin()
                            : place);
            m_opinions[scored.method].hypothesis = &*found;
            addShare(scored, *found, weight * (found->share > 0 ? found->share : shares[place]));
        }
        total += scored.score;
    }
    for (ScoredMethod& scored : m_methods)
        scored.scale(1 / total);
}

/// Only the ranker is calibrated, so the leaders count at the chances that it gave them.
void Confirmation::gaugeConfidence()
{
    // Those are chances of guesses.
    if (m_clues && m_clues->cause)
        return;
    const std::vector<ScoredMethod>& builtIn = isAdjusted() ? m_builtIn : m_methods;
    for (const Level level : {Level::Method, Level::Line}) {
        const std::vector<Suspect> suspects = rankSuspects(m_methods, level, true);
        std::vector<double> chances;
        for (const Suspect& suspect : std::span(suspects).first(std::min<size_t>(suspects.size(), 5))) {
            const ScoredMethod& scored = *std::ranges::find(builtIn, suspect.method, &ScoredMethod::method);
            chances.push_back(level == Level::Method
                                  ? scored.score
                                  : std::ranges::find(scored.lines, suspect.focusLine, &ScoredLine::line)->score);
        }
        if (!chances.empty())
            m_confidences[level == Level::Line] = m_assessment->confidence(
                level == Level::Line, chances.front(), std::accumulate(chances.begin(), chances.end(), 0.0));
    }
}

std::optional<RankComparison> Confirmation::rankComparisonOf(MethodRef method) const
{
    return m_opinions.contains(method) ? std::optional(m_opinions[method]) : std::nullopt;
}

QStringList Confirmation::listedFiles() const
{
    return m_bug.symptoms().empty() ? QStringList() : m_bug.lines().files();
}

std::vector<ScoredMethod> Confirmation::allMethods(const Task& task) const
{
    return withUnreachedCode(m_methods, m_bug, listedFiles(), task);
}

std::vector<Suspect> Confirmation::suspects(Level level, int count, const Task& task) const
{
    if (count == 0)
        return rankSuspects(allMethods(task), level, m_isCondensed);
    std::vector<Suspect> suspects = rankSuspects(m_methods, level, m_isCondensed);
    QStringList files = listedFiles();
    files.sort();
    // The unreached code is one tie in order of files, so its start needs only the first few of them.
    for (qsizetype taken = 0; taken < files.size() && count >= int(suspects.size());) {
        taken = 2 * taken + 8;
        suspects = rankSuspects(withUnreachedCode(m_methods, m_bug, files.mid(0, taken), task), level, m_isCondensed);
    }
    if (count > 0 && count < int(suspects.size()))
        suspects.resize(count);
    return suspects;
}

QList<Reason> Confirmation::reasons(const Suspect& suspect) const
{
    if (suspect.score == 0)
        return {reasonFromRuns(m_bug, {suspect.file(), suspect.focusLine})};
    QList<Reason> found = m_clues ? cluesAt(m_bug, *m_clues, {suspect.file(), suspect.focusLine}) : QList<Reason>();
    if (!dismissalsOf(suspect, m_dismissed).isEmpty())
        found.prepend({Tr::tr("You ruled it out")});
    // The ranker has not looked at a line that only an experiment led to, and no coverage may speak of it.
    if (m_clues && isLineOfCause(m_clues->cause, *suspect.method.file, suspect.focusLine) &&
        !m_bug.lines().find(suspect.file(), suspect.focusLine))
        return found;
    if (!std::ranges::count(m_assessment->methods(), suspect.method, &ScoredMethod::method))
        return found << reasonFromRuns(m_bug, {suspect.file(), suspect.focusLine});
    found << m_rules.value(suspect.method).reasons;
    const auto testsAt = [&](int line) {
        const std::optional<LineId> id = m_bug.lines().find(suspect.file(), line);
        return id ? m_bug.testsRunning(*id) : std::vector<int>();
    };
    for (Reason reason : m_assessment->explain(suspect.method, suspect.level == Level::Line ? suspect.focusLine : 0)) {
        // A method is judged by the line that coverage suspects most, but more than coverage chooses the line shown.
        if (reason.countedLine > 0 && testsAt(reason.countedLine) != testsAt(suspect.focusLine)) {
            reason.text = Tr::tr("%1 (counted on line %2)").arg(reason.text, QString::number(reason.countedLine));
            reason.links.prepend(linkTo({suspect.file(), reason.countedLine}));
        }
        found << reason;
    }
    return found;
}

QList<Contribution> Confirmation::contributions(const Suspect& suspect) const
{
    QList<Contribution> contributions =
        m_assessment->contributions(suspect.method, suspect.level == Level::Line ? suspect.focusLine : 0);
    if (const double factor = m_rules.value(suspect.method).factor; factor != 1 && !contributions.isEmpty())
        contributions << Contribution{"rules", Tr::tr("Rules"), std::log(factor)};
    return contributions;
}

} // namespace faultline
