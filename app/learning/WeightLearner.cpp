// Trains the ranker on with a project's own solved bugs, starting from the weights that it has.
#include "learning/Fitting.h"
#include "learning/Learning.h"
#include "support/Text.h"

#include <cmath>

namespace faultline {
namespace {

constexpr size_t leastBugs = 10;
constexpr size_t folds = 5;
constexpr size_t rivalsKept = 60;
/// Far stiffer than in training: the weights start from hundreds of bugs, and a project has few.
constexpr double ridge = 1000;
/// A track record starts from this many faults, all as expected, and counts for this share of its log-odds.
constexpr double priorFaults = 0.5;
constexpr double trustInRecord = 0.7;
constexpr double leastShift = 0.1;
constexpr qsizetype mostShifts = 2000;

void addRankingGroup(RankingGroups& rankingGroups, const Replay& replay)
{
    std::vector<int> rows = rowsFrom(0, int(replay.measurements.rows.rows()));
    std::ranges::stable_sort(rows, std::greater(), [&](int row) { return replay.candidates[row].scored.score; });
    for (size_t place = 0; place < rows.size(); ++place) {
        const ScoredMethod& scored = replay.candidates[rows[place]].scored;
        if (place < rivalsKept || replay.isFaulty(scored.method))
            rankingGroups.addRow(replay.measurements.rows.row(rows[place]), replay.isFaulty(scored.method),
                                 float(std::log(scored.score)));
    }
    rankingGroups.endGroup();
}

/// Each method's faults against the sum of the chances that the ranker gave it. Faults alone say little: a method
/// that often breaks is mostly one that the ranker suspects already.
QMap<QString, double> trackRecordOf(const Replays& replays)
{
    QHash<QString, std::pair<double, double>> faultsAndExpected;
    for (const auto& replay : replays) {
        QSet<QString> faulty;
        for (const Candidate& each : replay->candidates) {
            if (replay->isFaulty(each.scored.method))
                faulty << recordNameOf(each.scored.method);
            if (each.scored.score > 0.003)
                faultsAndExpected[recordNameOf(each.scored.method)].second += each.scored.score;
        }
        for (const QString& name : std::as_const(faulty))
            ++faultsAndExpected[name].first;
    }
    QList<std::pair<double, QString>> shifts;
    for (const auto& [name, counts] : faultsAndExpected.asKeyValueRange())
        shifts.emplace_back(trustInRecord * std::log((counts.first + priorFaults) / (counts.second + priorFaults)),
                            name);
    std::ranges::sort(shifts, {}, [](const auto& each) { return std::pair(-std::abs(each.first), each.second); });
    QMap<QString, double> record;
    for (const auto& [shift, name] : shifts.mid(0, mostShifts)) {
        if (std::abs(shift) >= leastShift)
            record[name] = std::round(100 * shift) / 100;
    }
    return record;
}

Rule trainOn(const Replays& replays, const Task& task)
{
    RankingGroups rankingGroups;
    for (const auto& replay : replays)
        addRankingGroup(rankingGroups, *replay);
    const QStringList& columns = replays.front()->measurements.columns;
    const ScoringModel model = fitModel(columns, std::move(rankingGroups), ridge, 0, 1, task);
    // The model is linear, so a row with a single 1 reads off a weight. The last row has none.
    const auto size = size_t(columns.size());
    Matrix units{size, std::vector<float>(size * (size + 1))};
    for (size_t column = 0; column < size; ++column)
        units.values[column * (size + 1)] = 1;
    const std::vector<float> scores = model.score(units);
    Rule rule{.trackRecord = trackRecordOf(replays)};
    for (size_t column = 0; column < size; ++column) {
        if (const double weight = std::round(10000 * double(scores[column] - scores.back())) / 10000; weight != 0)
            rule.weights[columns[qsizetype(column)]] = weight;
    }
    return rule;
}

bool canTeach(const Replay& replay)
{
    return std::ranges::any_of(std::span(replay.candidates).first(replay.measurements.rows.rows()),
                               [&](const Candidate& each) { return replay.isFaulty(each.scored.method); });
}

} // namespace

std::optional<Proposal> tuneRanker(const Replays& all, const QList<ApprovedEntry>& approved, const Task& task)
{
    Replays replays;
    std::ranges::copy_if(all, std::back_inserter(replays), [](const auto& replay) { return canTeach(*replay); });
    if (replays.size() < leastBugs)
        return std::nullopt;
    task.report(Tr::tr("Training the ranker on %n solved bug(s)", nullptr, int(replays.size())));
    Proposal proposal{{PromptStep::Confirmation, Tr::tr("Weigh the evidence as this project's solved bugs suggest.")},
                      {.learner = builtInLearner}};
    QList<ApprovedEntry> others = approved;
    others.removeIf([&](const ApprovedEntry& entry) {
        if (entry.advice.rule.isTraining())
            proposal.replaces = entry.id;
        return entry.advice.rule.isTraining();
    });

    int firstBefore = 0;
    int firstAfter = 0;
    double gain = 0;
    for (size_t fold = 0; fold < folds; ++fold) {
        Replays seen;
        for (size_t index = 0; index < replays.size(); ++index) {
            if (index % folds != fold)
                seen.push_back(replays[index]);
        }
        const QList<ApprovedEntry> tuned = others + QList<ApprovedEntry>{{{}, {.rule = trainOn(seen, task)}}};
        for (size_t index = fold; index < replays.size(); index += folds) {
            if (replays[index]->rankWith(others) == 1)
                ++firstBefore;
            if (replays[index]->rankWith(tuned) == 1)
                ++firstAfter;
            gain += std::log(replays[index]->chanceWith(tuned) / replays[index]->chanceWith(others)) /
                    double(replays.size());
        }
    }
    // Ranks move too seldom to judge by, over a few dozen bugs.
    if (gain <= 0)
        return std::nullopt;
    proposal.advice.rule = trainOn(replays, task);
    for (const auto& replay : replays)
        proposal.origin.bugs << replay->id;
    proposal.origin.note =
        Tr::tr("On %1 solved bugs, each tried with a version that had not seen it, the fault's chance grew by %2 on "
               "average. It came first for %3 of them, against %4 without.")
            .arg(grouped(qint64(replays.size())), percent(std::expm1(gain)), grouped(firstAfter), grouped(firstBefore));
    return proposal;
}

} // namespace faultline
