#include "evaluation/Training.h"

#include "evaluation/Fitting.h"
#include "support/Error.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <QRandomGenerator>

#include <cmath>

namespace faultline {
namespace {

using Examples = std::vector<const TrainingExample*>;

constexpr size_t rivalsKept = 40;
constexpr size_t rivalsSampled = 12;
constexpr double ridge = 150;
constexpr int lineTreeRounds = 40;
constexpr int calibrationFolds = 3;

bool hasFault(const std::vector<bool>& faulty)
{
    return std::ranges::find(faulty, true) != faulty.end();
}

void addMethods(RankingGroups& rankingGroups, const TrainingExample& example, QRandomGenerator& random)
{
    std::vector<size_t> rest;
    for (size_t row = 0; row < example.faulty.size(); ++row) {
        if (row < rivalsKept || example.faulty[row])
            rankingGroups.addRow(example.methods.row(row), example.faulty[row]);
        else
            rest.push_back(row);
    }
    const size_t count = std::min(rest.size(), rivalsSampled);
    for (size_t stretch = 0; stretch < count; ++stretch) {
        const size_t row = rest[(stretch * rest.size() + random.bounded(quint32(rest.size()))) / count];
        rankingGroups.addRow(example.methods.row(row), false, std::log(float(rest.size()) / float(count)));
    }
    rankingGroups.endGroup();
}

Ranker::Part fitPart(const Examples& examples, int seed, const Task& task)
{
    QRandomGenerator random(seed);
    RankingGroups methods;
    RankingGroups lines;
    for (const TrainingExample* example : examples) {
        if (hasFault(example->faulty))
            addMethods(methods, *example, random);
        for (const TrainingExample::Lines& method : example->lines) {
            if (!hasFault(method.faulty) || method.faulty.size() < 2)
                continue;
            for (size_t row = 0; row < method.faulty.size(); ++row)
                lines.addRow(method.inputs.row(row), method.faulty[row]);
            lines.endGroup();
        }
    }
    return {fitModel(examples.front()->methodColumns, std::move(methods), ridge, 0, seed, task),
            fitModel(examples.front()->lineColumns, std::move(lines), ridge, lineTreeRounds, seed, task)};
}

using Outcomes = std::vector<std::pair<double, bool>>;

/// Notes the chance given to the first suspect and to the first five, and whether each held the fault.
void noteLeaders(Outcomes suspects, std::array<Outcomes, 2>& noted)
{
    // Ties go against the ranker, as they do in evaluation.
    std::ranges::sort(suspects, {}, [](const auto& suspect) { return std::pair(-suspect.first, suspect.second); });
    for (const size_t count : {1, 5}) {
        auto& [chance, held] = noted[count > 1].emplace_back(0, false);
        for (const auto& suspect : atMost(count, suspects)) {
            chance += suspect.first;
            if (suspect.second)
                held = true;
        }
    }
}

void tryOn(const Ranker::Part& part, const TrainingExample& example, std::array<std::array<Outcomes, 2>, 2>& noted)
{
    const std::vector<double> chances = softmax(part.methods.score(example.methods));
    Outcomes methods;
    for (size_t row = 0; row < chances.size(); ++row)
        methods.emplace_back(chances[row], example.faulty[row]);
    noteLeaders(methods, noted[0]);

    Matrix inputs{size_t(example.lineColumns.size())};
    for (const TrainingExample::Lines& method : example.lines)
        inputs.addRow(method.inputs.values);
    const std::vector<float> scores = part.lines.score(inputs);
    Outcomes lines;
    for (const TrainingExample::Lines& method : example.lines) {
        const std::vector<double> within = softmax(std::span(scores).subspan(lines.size(), method.faulty.size()));
        for (size_t row = 0; row < within.size(); ++row)
            lines.emplace_back(chances[method.method] * within[row], method.faulty[row]);
    }
    noteLeaders(lines, noted[1]);
}

/// Whole projects go to the emptiest fold, the largest first.
std::vector<int> calibrationFoldsOf(const Examples& examples)
{
    QMap<QString, int> sizes;
    for (const TrainingExample* example : examples)
        ++sizes[example->project];
    QStringList projects = sizes.keys();
    std::ranges::stable_sort(projects, std::greater(), [&](const QString& project) { return sizes[project]; });
    std::array<int, calibrationFolds> loads{};
    QHash<QString, int> foldOfProject;
    for (const QString& project : projects) {
        const auto emptiest = std::ranges::min_element(loads);
        *emptiest += sizes[project];
        foldOfProject[project] = int(emptiest - loads.begin());
    }
    std::vector<int> folds;
    for (const TrainingExample* example : examples)
        folds.push_back(projects.size() >= calibrationFolds ? foldOfProject[example->project]
                                                            : example->bug % calibrationFolds);
    return folds;
}

/// The outcomes of the half of the projects in which the ranker promised most beyond what it kept. Projects differ far
/// more than chance explains, and a user is better served by too little confidence than by too much.
Outcomes ofHarderProjects(std::vector<Outcomes> projects)
{
    const auto surplus = [](const Outcomes& outcomes) {
        double sum = 0;
        for (const auto& [chance, held] : outcomes)
            sum += (held - chance) / double(outcomes.size());
        return sum;
    };
    std::ranges::stable_sort(projects, {}, surplus);
    Outcomes harder;
    for (const Outcomes& outcomes : std::span(projects).first((projects.size() + 1) / 2))
        harder.insert(harder.end(), outcomes.begin(), outcomes.end());
    return harder;
}

Ranker::Part trainPart(const Examples& examples, int seed, const Task& task)
{
    const std::vector<int> folds = calibrationFoldsOf(examples);
    QMap<QString, std::array<std::array<Outcomes, 2>, 2>> noted;
    for (int fold = 0; fold < calibrationFolds; ++fold) {
        Examples seen;
        Examples unseen;
        for (size_t index = 0; index < examples.size(); ++index) {
            if (folds[index] == fold)
                unseen.push_back(examples[index]);
            else
                seen.push_back(examples[index]);
        }
        if (seen.empty() || unseen.empty())
            continue;
        const Ranker::Part part = fitPart(seen, seed, task);
        for (const TrainingExample* example : unseen)
            tryOn(part, *example, noted[example->project]);
    }
    Ranker::Part part = fitPart(examples, seed, task);
    for (const int level : {0, 1}) {
        for (const int cut : {0, 1}) {
            std::vector<Outcomes> projects;
            for (const auto& ofProject : std::as_const(noted))
                projects.push_back(ofProject[level][cut]);
            part.calibrations[level][cut] = fitCalibration(ofHarderProjects(std::move(projects)));
        }
    }
    return part;
}

} // namespace

std::shared_ptr<const Ranker> trainRanker(const Examples& examples, int seed, const Task& task)
{
    if (std::ranges::none_of(examples, [](const TrainingExample* example) { return hasFault(example->faulty); }))
        throw Error(
            ErrorCode::NothingToDo,
            Tr::tr("There is nothing to train on: no solved bug is left whose faulty method the evidence leads to."));
    const auto ranker = std::make_shared<Ranker>();
    std::array<Examples, std::tuple_size_v<decltype(Ranker::parts)>> byLead;
    for (const TrainingExample* example : examples) {
        byLead[size_t(example->lead)].push_back(example);
        if (!ranker->projects.contains(example->project))
            ranker->projects << example->project;
    }
    forEachInParallel(int(byLead.size()), task, [&](int lead) {
        if (std::ranges::any_of(byLead[lead], [](const TrainingExample* example) { return hasFault(example->faulty); }))
            ranker->parts[lead] = trainPart(byLead[lead], seed, task);
    });
    // Another part still serves, with the columns that it misses at 0.
    if (std::optional<Ranker::Part>& part = ranker->parts[size_t(Lead::Stack)]; !part)
        part = *std::ranges::find_if(ranker->parts, [](const auto& other) { return other.has_value(); });
    return ranker;
}

} // namespace faultline
