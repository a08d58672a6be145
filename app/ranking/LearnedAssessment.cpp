#include "ranking/LearnedAssessment.h"

#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int maxReasons = 4;
constexpr int maxLineReasons = 2;
/// In log-odds. Less than this is not worth a sentence.
constexpr float leastWeight = 0.08F;
constexpr int rivalsSampled = 64;

/// One model at work on one bug.
class Scorer {
public:
    Scorer(const ScoringModel& model, const std::vector<SignalTable::Column>& columns, size_t signalCount)
        : m_model(model), m_columns(columns), m_signalCount(signalCount)
    {
        for (const QString& name : model.columns) {
            const auto column = std::ranges::find(columns, name, &SignalTable::Column::name);
            m_signalOfColumn.push_back(column == columns.end() ? -1 : column->signal);
        }
    }

    std::vector<float> score(int rows, const Task& task) const
    {
        // In blocks, which stay in the cache and share the cores.
        constexpr int block = 512;
        std::vector<float> scores(rows);
        forEachInParallel((rows + block - 1) / block, task, [&](int index) {
            const std::vector<int> some = rowsFrom(index * block, std::min(rows, index * block + block));
            std::ranges::copy(m_model.score(inputsOf(m_columns, m_model.columns, some)), scores.begin() + some.front());
        });
        return scores;
    }

    /// What each signal adds to a row's score, beyond what it adds on average for its rivals `first` to `end` - 1.
    /// What they all share says nothing about which of them is at fault.
    Values weights(int row, int first, int end) const
    {
        const std::lock_guard lock(m_mutex);
        const auto [baseline, isNew] = m_baselines.try_emplace(first);
        if (isNew) {
            std::vector<int> rivals;
            for (int count = std::min(end - first, rivalsSampled), index = 0; index < count; ++index)
                rivals.push_back(first + int(qint64(index) * (end - first) / count));
            baseline->second = meanBySignal(rivals);
        }
        Values weights = meanBySignal({row});
        std::ranges::transform(weights, baseline->second, weights.begin(), std::minus());
        return weights;
    }

private:
    Values meanBySignal(const std::vector<int>& rows) const
    {
        const Matrix contributions = m_model.contributions(inputsOf(m_columns, m_model.columns, rows));
        Values sums(m_signalCount);
        for (size_t row = 0; row < rows.size(); ++row) {
            for (size_t column = 0; column < m_signalOfColumn.size(); ++column) {
                if (m_signalOfColumn[column] >= 0)
                    sums[m_signalOfColumn[column]] += contributions.row(row)[column] / float(rows.size());
            }
        }
        return sums;
    }

    const ScoringModel& m_model;
    const std::vector<SignalTable::Column>& m_columns;
    size_t m_signalCount;
    std::vector<int> m_signalOfColumn;
    mutable std::mutex m_mutex;
    mutable std::map<int, Values> m_baselines;
};

class LearnedAssessment : public Assessment {
public:
    LearnedAssessment(const Bug& bug, std::shared_ptr<const Ranker> ranker, const QStringList& extraFiles,
                      const Task& task)
        : m_ranker(std::move(ranker)), m_allSignals(bug, extraFiles, task),
          m_part(m_ranker->partFor(m_allSignals.space.lead())),
          m_methodScorer(m_part.methods, m_allSignals.methodColumns, m_allSignals.signalList.size()),
          m_lineScorer(m_part.lines, m_allSignals.lineColumns, m_allSignals.signalList.size())
    {
        const SearchSpace& space = m_allSignals.space;
        const std::vector<double> chances = softmax(m_methodScorer.score(space.methodCount(), task));
        const std::vector<float> lineScores = m_lineScorer.score(int(space.lines.size()), task);
        for (int index = 0; index < space.methodCount(); ++index) {
            const SearchSpace::Place& place = space.methods[index];
            ScoredMethod& scored = m_methods.emplace_back(ScoredMethod{place.method, chances[index]});
            int line = place.begin;
            for (const double chance : softmax(std::span(lineScores).subspan(place.begin, place.end - place.begin)))
                scored.lines.push_back({space.lines[line++].number, chance * scored.score});
        }
        addUnmeasured(chances.empty() ? 1 : std::ranges::min(chances) / 2);
    }

    const std::vector<ScoredMethod>& methods() const override { return m_methods; }

    QList<Reason> explain(MethodRef ref, int number) const override
    {
        const SearchSpace& space = m_allSignals.space;
        const int method = space.indexOf(ref);
        if (method < 0)
            return m_formula->explain(ref, number);
        const int line = number ? space.lineIndex(method, number) : -1;
        QList<Reason> reasons;
        std::vector<bool> told(m_allSignals.signalList.size());
        if (const auto read = space.readData.find(ref); read != space.readData.end()) {
            reasons << describeRead(space.bug, *read);
            for (size_t signal = 0; signal < told.size(); ++signal)
                told[signal] = !signalFamilies()[m_allSignals.signalList[signal].family].speaksOfData;
        }
        const auto tell = [&](const Values& weights, int about, int limit) {
            std::vector<int> order = rowsFrom(0, int(weights.size()));
            std::ranges::stable_sort(order, std::greater(), [&](int signal) { return weights[signal]; });
            for (const int signal : order) {
                if (reasons.size() == limit || weights[signal] < leastWeight)
                    break;
                if (const Reason reason =
                        told[signal] ? Reason() : m_allSignals.signalList[signal].describe(method, about);
                    !reason.text.isEmpty() && std::ranges::count(reasons, reason.text, &Reason::text) == 0) {
                    reasons << reason;
                    told[signal] = true;
                }
            }
        };
        const bool isPart = line >= 0 && space.methods[method].end - space.methods[method].begin > 1;
        if (isPart)
            tell(lineWeights(method, line), line, maxLineReasons);
        const qsizetype ofLine = reasons.size();
        tell(methodWeights(method), -1, maxReasons);
        for (qsizetype index = ofLine; line >= 0 && !ref->isData && index < reasons.size(); ++index)
            reasons[index].markAsOfMethod();
        if (reasons.isEmpty() && space.hasSpectrum)
            reasons << m_formula->explain(ref, number);
        if (reasons.isEmpty())
            reasons << Reason{Tr::tr("It is in a file that the failing tests may run, but nothing singles it out")};
        return reasons;
    }

    QList<Contribution> contributions(MethodRef ref, int number) const override
    {
        const int method = m_allSignals.space.indexOf(ref);
        if (method < 0)
            return {};
        Values weights = methodWeights(method);
        if (const int line = number ? m_allSignals.space.lineIndex(method, number) : -1; line >= 0)
            std::ranges::transform(weights, lineWeights(method, line), weights.begin(), std::plus());
        QList<Contribution> families;
        for (size_t signal = 0; signal < weights.size(); ++signal) {
            const SignalFamily& family = signalFamilies()[m_allSignals.signalList[signal].family];
            if (families.isEmpty() || families.last().id != family.id)
                families << Contribution{family.id, Tr::tr(family.title)};
            families.last().weight += weights[signal];
        }
        return families;
    }

    Measurements measurements() const override
    {
        if (!m_allSignals.space.hasSpectrum)
            return {};
        const QStringList& columns = m_part.methods.columns;
        return {columns, inputsOf(m_allSignals.methodColumns, columns, rowsFrom(0, m_allSignals.space.methodCount()))};
    }

    std::optional<Confidence> confidence(bool ofLines, double first, double firstFive) const override
    {
        const double top = m_part.calibrations[ofLines][0](first);
        return Confidence{ofLines, top, std::max(top, m_part.calibrations[ofLines][1](firstFive))};
    }

private:
    Values methodWeights(int method) const
    {
        return m_methodScorer.weights(method, 0, m_allSignals.space.methodCount());
    }
    Values lineWeights(int method, int line) const
    {
        return m_lineScorer.weights(line, m_allSignals.space.methods[method].begin,
                                    m_allSignals.space.methods[method].end);
    }

    /// What failing tests ran but the search space leaves out, such as test code, follows in the order of Ochiai.
    void addUnmeasured(double ceiling)
    {
        m_formula = assessByFormula(m_allSignals.space.bug, formulas().front());
        for (ScoredMethod scored : m_formula->methods()) {
            if (m_allSignals.space.indexOf(scored.method) >= 0)
                continue;
            scored.scale(ceiling);
            m_methods.push_back(std::move(scored));
        }
    }

    std::shared_ptr<const Ranker> m_ranker;
    AllSignals m_allSignals;
    const Ranker::Part& m_part;
    Scorer m_methodScorer;
    Scorer m_lineScorer;
    std::shared_ptr<const Assessment> m_formula;
    std::vector<ScoredMethod> m_methods;
};

} // namespace

std::shared_ptr<const Assessment> assessByRanker(const Bug& bug, std::shared_ptr<const Ranker> ranker,
                                                 const QStringList& extraFiles, const Task& task)
{
    return std::make_shared<LearnedAssessment>(bug, std::move(ranker), extraFiles, task);
}

} // namespace faultline
