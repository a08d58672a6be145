#include "stages/Confirmation.h"

#include "ranking/Runs.h"
#include "stages/Dismissals.h"
#include "stages/pinpoint/CauseLead.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ClueWeights.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

/// Next to nothing for code that the ranker has not seen.
double builtInChanceOf(const std::vector<ScoredMethod>& methods, const Suspect& suspect)
{
    constexpr double least = 1e-6;
    const auto scored = std::ranges::find(methods, suspect.method, &ScoredMethod::method);
    if (scored == methods.end() || suspect.level == Level::Method)
        return scored == methods.end() ? least : scored->score;
    const auto line = std::ranges::find(scored->lines, suspect.focusLine, &ScoredLine::line);
    return line == scored->lines.end() ? least : line->score;
}

bool isAssessed(const Assessment& assessment, const Suspect& suspect)
{
    const auto scored = std::ranges::find(assessment.methods(), suspect.method, &ScoredMethod::method);
    return scored != assessment.methods().end() &&
           (suspect.level != Level::Line ||
            std::ranges::count(scored->lines, suspect.focusLine, &ScoredLine::line) > 0);
}

/// Whether a file that the project lacks has a line which coverage suspects as much as any other.
bool suspectsMissingFile(const Bug& bug)
{
    if (std::ranges::all_of(bug.reachedFiles(), [&](const QString& path) { return bug.sources().contains(path); }))
        return false;
    std::array<double, 2> best{};
    for (const QString& path : bug.reachedFiles()) {
        double& own = best[bug.sources().contains(path)];
        for (const LineId line : isTestPath(path) ? QHash<int, LineId>() : bug.lines().linesOf(path))
            own = std::max(own, formulas().front()(bug.counts(line)));
    }
    return best[0] > 0 && best[0] >= best[1];
}

/// A method that only the model has kept must not pass for the ranker's choice.
std::vector<ScoredMethod> orderWithoutModel(Condensation condensation)
{
    double lowestKept = 1;
    for (const Condensation::MethodEntry& entry : condensation.methods) {
        if (entry.standing == Standing::Kept && !entry.isChosen)
            lowestKept = std::min(lowestKept, entry.scored.score);
    }
    for (Condensation::MethodEntry& entry : condensation.methods) {
        if (entry.isModelsChoice && entry.scored.score < lowestKept)
            entry.standing = Standing::Dropped;
    }
    return inOrderOfStanding(condensation);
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
    const auto isTestCode = [&](const ScoredMethod& scored) { return bug.isTestCode(scored.method); };
    if (!std::ranges::all_of(m_methods, isTestCode))
        std::erase_if(m_methods, isTestCode);
    if (m_clues) {
        weighClues(m_methods, bug, *m_clues, false);
        leadWithLines(m_methods, bug, m_clues->cause.lines, false);
        leadWithLines(m_methods, bug, linesOfPatch(*m_clues), false);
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
    if (m_clues)
        weighClues(m_methods, bug, *m_clues, true, dropped);
    if (m_opinion) {
        for (const Suspect& suspect : rankSuspects(orderWithoutModel(condensation), Level::Method, true))
            m_opinions[suspect.method].builtInRank = suspect.rank;
        mixInOpinion(dropped);
    }
    if (m_clues) {
        leadWithLines(m_methods, bug, m_clues->cause.lines, true);
        leadWithLines(m_methods, bug, linesOfPatch(*m_clues), true);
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

void Confirmation::mixInOpinion(const QSet<MethodRef>& dropped)
{
    m_shares = weighOpinion(m_methods, m_bug, *m_opinion, dropped);
    const QList<Hypothesis>& hypotheses = m_opinion->hypotheses;
    for (const Hypothesis& each : hypotheses) {
        const MethodRef method = methodWithKey(each.method, m_bug.sources());
        if (!m_shares.ofMethods.contains(method))
            continue;
        // Equal votes share a rank.
        const Hypothesis* peer =
            each.share > 0 ? &*std::ranges::find(hypotheses, each.share, &Hypothesis::share) : &each;
        m_opinions[method].modelRank = 1 + int(peer - hypotheses.constData());
        m_opinions[method].hypothesis = &each;
    }
}

/// The model's claims count as far as it is believed. For the rest, the leaders count at the ranker's chances.
void Confirmation::gaugeConfidence()
{
    // Those are chances of guesses.
    if (m_clues && (m_clues->cause || !linesOfPatch(*m_clues).isEmpty()))
        return;
    // The ranker's record is for code that it could read.
    if (suspectsMissingFile(m_bug))
        return;
    const std::vector<ScoredMethod>& builtIn = isAdjusted() ? m_builtIn : m_methods;
    const bool countsModel =
        m_opinion && m_opinion->hypotheses.first().confidence + m_opinion->hypotheses.first().share > 0;
    MethodRef firstMethod;
    for (const Level level : {Level::Method, Level::Line}) {
        const std::vector<Suspect> suspects = rankSuspects(m_methods, level, true);
        std::vector<double> chances;
        std::vector<double> claims;
        for (const Suspect& suspect : atMost(5, suspects)) {
            chances.push_back(builtInChanceOf(builtIn, suspect));
            claims.push_back(level == Level::Method ? m_shares.ofMethods.value(suspect.method)
                                                    : m_shares.ofLines.value(suspect.place()));
        }
        std::optional<Confidence>& confidence = m_confidences[level == Level::Line];
        if (!chances.empty() && suspects.front().method.file->isParsed)
            confidence = m_assessment->confidence(level == Level::Line, chances.front(),
                                                  std::accumulate(chances.begin(), chances.end(), 0.0));
        if (confidence && countsModel)
            confidence = {confidence->ofLines, claims.front() + (1 - m_shares.total) * confidence->first,
                          std::accumulate(claims.begin(), claims.end(), 0.0) +
                              (1 - m_shares.total) * confidence->firstFive,
                          true};
        // The levels are calibrated apart, but a statement cannot be likelier than the method that it is part of.
        if (confidence && level == Level::Method)
            firstMethod = suspects.front().method;
        else if (confidence && suspects.front().method == firstMethod)
            confidence->first = std::min(confidence->first, m_confidences[0]->first);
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
    const int line = suspect.level == Level::Line ? suspect.focusLine : 0;
    const int counted = countedLine(m_bug, *suspect.method.file, suspect.focusLine);
    if (suspect.score == 0)
        return {reasonFromRuns(m_bug, suspect.method, line, counted)};
    const LineSpan statement = suspect.method.file->statementSpan(suspect.focusLine);
    QList<Reason> found =
        m_clues ? cluesAt(m_bug, *m_clues, {suspect.file(), statement.line, statement.endLine}) : QList<Reason>();
    if (!dismissalsOf(suspect, m_dismissed).isEmpty())
        found.prepend({Tr::tr("You ruled it out")});
    if (!m_bug.sources().contains(suspect.file()))
        found << Reason{Tr::tr("This file is not in the project's folder, so its code could not be looked at")};
    const auto isOfOtherLine = [&](const Link& link) {
        return link.location.isValid() && !statement.contains(link.location.line);
    };
    for (Reason reason : m_rules.value(suspect.method).reasons) {
        if (line > 0 && !reason.links.isEmpty() && std::ranges::all_of(reason.links, isOfOtherLine))
            reason.markAsOfMethod();
        found << reason;
    }
    // The ranker has not looked at code that only an experiment or a model led to, and no coverage may speak of it.
    if (isAssessed(*m_assessment, suspect))
        found << m_assessment->explain(suspect.method, line);
    else if (m_bug.lines().find(suspect.file(), counted) && !suspect.method->isLooseCode)
        found << reasonFromRuns(m_bug, suspect.method, line, counted);
    std::stable_partition(found.begin(), found.end(), [](const Reason& each) { return each.methodsText.isEmpty(); });
    return found;
}

QList<Contribution> Confirmation::contributions(const Suspect& suspect) const
{
    if (!isAssessed(*m_assessment, suspect))
        return {};
    QList<Contribution> contributions =
        m_assessment->contributions(suspect.method, suspect.level == Level::Line ? suspect.focusLine : 0);
    if (const double factor = m_rules.value(suspect.method).factor; factor != 1 && !contributions.isEmpty())
        contributions << Contribution{"rules", Tr::tr("recent changes, fixed rules or the project's memory"),
                                      std::log(factor)};
    return contributions;
}

} // namespace faultline
