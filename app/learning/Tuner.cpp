// Trains the ranker on with a project's own solved bugs, starting from the weights that it has.
#include "learning/Fitting.h"
#include "learning/Learning.h"

#include <cmath>

namespace faultline {
namespace {

constexpr size_t leastBugs = 10;
constexpr size_t folds = 5;
constexpr size_t rivalsKept = 60;

void addContest(Contests& contests, const Replay& replay)
{
    std::vector<int> rows = rowsFrom(0, int(replay.measurements.rows.rows()));
    std::ranges::stable_sort(rows, std::greater(), [&](int row) { return replay.candidates[row].scored.score; });
    for (size_t place = 0; place < rows.size(); ++place) {
        const ScoredMethod& scored = replay.candidates[rows[place]].scored;
        if (place < rivalsKept || replay.isFaulty(scored.method))
            contests.addRow(replay.measurements.rows.row(rows[place]), replay.isFaulty(scored.method),
                            float(std::log(scored.score)));
    }
    contests.endGroup();
}

Rule fitWeights(const Replays& replays, const Task& task)
{
    Contests contests;
    for (const auto& replay : replays)
        addContest(contests, *replay);
    const QStringList& columns = replays.front()->measurements.columns;
    const Model model = fitModel(columns, std::move(contests), 0, 1, task);
    // The model is linear, so a row with a single 1 reads off a weight. The last row has none.
    const auto size = size_t(columns.size());
    Matrix units{size, std::vector<float>(size * (size + 1))};
    for (size_t column = 0; column < size; ++column)
        units.values[column * (size + 1)] = 1;
    const std::vector<float> scores = model.score(units);
    Rule rule;
    for (size_t column = 0; column < size; ++column) {
        if (const double weight = std::round(1000 * double(scores[column] - scores.back())) / 1000; weight != 0)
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

std::optional<Proposal> tuneRanker(const Replays& all, const QList<Lesson>& lessons, const Task& task)
{
    Replays replays;
    std::ranges::copy_if(all, std::back_inserter(replays), [](const auto& replay) { return canTeach(*replay); });
    if (replays.size() < leastBugs)
        return std::nullopt;
    task.report(Tr::tr("Training the ranker on %n solved bug(s)", nullptr, int(replays.size())));
    Proposal proposal{{Step::Confirmation, Tr::tr("Weigh the evidence as this project's solved bugs suggest.")},
                      {.learner = builtInLearner}};
    QList<Lesson> others = lessons;
    others.removeIf([&](const Lesson& lesson) {
        if (!lesson.advice.rule.weights.isEmpty())
            proposal.replaces = lesson.id;
        return !lesson.advice.rule.weights.isEmpty();
    });

    std::array<int, 2> firsts{};
    double gain = 0;
    for (size_t fold = 0; fold < folds; ++fold) {
        Replays seen;
        for (size_t index = 0; index < replays.size(); ++index) {
            if (index % folds != fold)
                seen.push_back(replays[index]);
        }
        const QList<Lesson> tuned = others + QList<Lesson>{{{}, {.rule = fitWeights(seen, task)}}};
        for (size_t index = fold; index < replays.size(); index += folds) {
            const int before = replays[index]->rankWith(others);
            const int after = replays[index]->rankWith(tuned);
            firsts[0] += before == 1;
            firsts[1] += after == 1;
            gain += 1.0 / after - 1.0 / before;
        }
    }
    if (firsts[1] <= firsts[0] || gain <= 0)
        return std::nullopt;
    proposal.advice.rule = fitWeights(replays, task);
    for (const auto& replay : replays)
        proposal.origin.bugs << replay->id;
    proposal.origin.note = Tr::tr("Tried on each of %1 solved bugs with weights that had not seen it, the fault came "
                                  "first for %2 instead of %3.")
                               .arg(replays.size())
                               .arg(firsts[1])
                               .arg(firsts[0]);
    return proposal;
}

} // namespace faultline
