#include "bug/Groups.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace faultline {

namespace {

/// Past this many, the rest are one group: such a run has something else wrong with it.
constexpr size_t maxGroups = 12;
/// Chosen on the programs that docs/measurements.md names.
constexpr double leastLikeness = 0.7;
/// At 2 a line's merit would follow Ochiai's formula, which prefers the code that two faults' failures share.
constexpr double breadth = 1.5;

/// Crashes with one type at one line of the product are one failure. For the rest it is empty.
QString crashOf(const Bug& run, const Symptom& symptom)
{
    const auto frame =
        std::ranges::find_if(symptom.frames, [&](const ProjectFrame& each) { return !run.isTestCode(each.method); });
    if (symptom.kind == FailureKind::Assertion || frame == symptom.frames.end())
        return {};
    return symptom.rootCause().type + ' ' + frame->method.file->path + ':' + QString::number(frame->line);
}

/// Where coverage cannot tell, failures belong together if they are of one type in one test class.
QString signatureOf(const Bug& run, const Symptom& symptom)
{
    const QString crash = crashOf(run, symptom);
    if (!crash.isEmpty() || !run.evidence().spectrum.rows[symptom.test].isEmpty())
        return crash;
    return symptom.rootCause().type + ' ' + run.evidence().tests[symptom.test].className;
}

struct Cluster {
    Group tests;
    /// The lines that all of its tests ran. A cause that they share is among them.
    std::vector<LineId> core;

    void take(const Cluster& other)
    {
        std::vector<LineId> shared;
        std::ranges::set_intersection(core, other.core, std::back_inserter(shared));
        core = tests.empty() ? other.core : shared;
        tests.insert(tests.end(), other.tests.begin(), other.tests.end());
    }
};

class Grouper {
public:
    explicit Grouper(const Bug& run) : m_run(run), m_isProduct(run.lines().size())
    {
        // Only the lines of failing tests are ever asked about, and their files are parsed already.
        for (const QString& path : run.reachedFiles()) {
            const SourceFile& file = run.sources().file(path);
            for (const auto& [line, id] : run.lines().linesOf(path).asKeyValueRange())
                m_isProduct[id] = !file.methods[file.methodAt(line)].isTestCode;
        }
    }

    Cluster clusterOf(int test) const
    {
        Cluster cluster{{test}, m_run.evidence().spectrum.rows[test].ids()};
        std::erase_if(cluster.core, [&](LineId line) { return !m_isProduct[line]; });
        return cluster;
    }

    /// Takes out those that run the line which best explains the failures left.
    Cluster takeBest(std::vector<Cluster>& left) const
    {
        std::vector<int> runs(m_isProduct.size());
        for (const Cluster& cluster : left) {
            for (const LineId line : cluster.core)
                runs[line] += int(cluster.tests.size());
        }
        std::vector<std::pair<double, int>> merits(runs.size());
        for (LineId line = 0; line < runs.size(); ++line) {
            if (runs[line])
                merits[line] = {std::pow(runs[line], breadth) / (runs[line] + m_run.counts(line).passingRuns),
                                runs[line]};
        }
        // Among equal lines the first cluster's first wins, so that the order of the reports does not matter.
        const auto placeOf = [&lines = m_run.lines()](LineId line) {
            return std::tie(lines.files()[lines[line].file], lines[line].number);
        };
        std::optional<LineId> best;
        for (const Cluster& cluster : left) {
            const std::optional<LineId> before = best;
            for (const LineId line : cluster.core) {
                if (!best || merits[line] > merits[*best] ||
                    (best != before && merits[line] == merits[*best] && placeOf(line) < placeOf(*best)))
                    best = line;
            }
        }
        Cluster taken;
        std::erase_if(left, [&](const Cluster& cluster) {
            const bool belongs = best ? std::ranges::binary_search(cluster.core, *best) : taken.tests.empty();
            if (belongs)
                taken.take(cluster);
            return belongs;
        });
        return taken;
    }

    /// The cosine of their cores, in which a line counts for more the fewer passing tests ran it.
    double likenessOf(const Cluster& first, const Cluster& second) const
    {
        Cluster both = first;
        both.take(second);
        return both.core.empty() ? 0 : weightOf(both) / std::sqrt(weightOf(first) * weightOf(second));
    }

private:
    double weightOf(const Cluster& cluster) const
    {
        // Whole numbers add up the same in any order.
        double weight = 0;
        for (const LineId line : cluster.core)
            weight +=
                std::ceil(1e7 * std::log((m_run.counts(line).passing + 2.0) / (m_run.counts(line).passingRuns + 1)));
        return weight;
    }

    const Bug& m_run;
    std::vector<bool> m_isProduct;
};

std::vector<Group> groupAutomatically(const Bug& run, const std::vector<const Symptom*>& symptoms, const Task& task)
{
    const Grouper grouper(run);
    std::vector<Cluster> left;
    QHash<QString, size_t> bySignature;
    for (const Symptom* symptom : symptoms) {
        task.throwIfCancelled();
        const QString signature = signatureOf(run, *symptom);
        const size_t index = bySignature.value(signature, left.size());
        if (!signature.isEmpty())
            bySignature[signature] = index;
        left.resize(std::max(left.size(), index + 1));
        left[index].take(grouper.clusterOf(symptom->test));
    }
    std::vector<Cluster> clusters;
    for (size_t round = 0; !left.empty() && clusters.size() + 1 < maxGroups && round < 4 * maxGroups; ++round) {
        task.throwIfCancelled();
        const Cluster next = grouper.takeBest(left);
        const auto likeness = [&](const Cluster& other) { return grouper.likenessOf(other, next); };
        const auto nearest = std::ranges::max_element(clusters, {}, likeness);
        if (nearest != clusters.end() && likeness(*nearest) >= leastLikeness)
            nearest->take(next);
        else
            clusters.push_back(next);
    }
    std::vector<Group> groups;
    std::ranges::transform(clusters, std::back_inserter(groups), &Cluster::tests);
    Group& rest = groups.emplace_back();
    for (const Cluster& cluster : left)
        rest.insert(rest.end(), cluster.tests.begin(), cluster.tests.end());
    return groups;
}

QSet<QString> setOf(const QStringList& names)
{
    return {names.begin(), names.end()};
}

} // namespace

void Grouping::release(const QStringList& tests)
{
    const auto isNamed = [named = setOf(tests)](const QString& test) { return named.contains(test); };
    for (QStringList& group : made)
        group.removeIf(isNamed);
    made.removeAll(QStringList());
    setAside.removeIf(isNamed);
}

void Grouping::gather(const QStringList& tests)
{
    release(tests);
    made << tests;
}

void Grouping::putAside(const QStringList& tests)
{
    release(tests);
    setAside << tests;
}

QSet<int> Grouping::leftOut(const Bug& run) const
{
    const QSet<QString> aside = setOf(setAside);
    const QSet<QString> focused = setOf(focus);
    QSet<int> tests;
    for (const Symptom& symptom : run.symptoms()) {
        const QString name = run.evidence().tests[symptom.test].distinctName();
        if (aside.contains(name) || (!focused.isEmpty() && !focused.contains(name)))
            tests << symptom.test;
    }
    return size_t(tests.size()) < run.symptoms().size() ? tests : QSet<int>();
}

std::vector<Group> groupFailures(const Bug& run, const Grouping& grouping, const Task& task)
{
    QHash<QString, size_t> placed;
    std::vector<Group> groups;
    for (const QStringList& names : grouping.made) {
        for (const QString& name : names)
            placed[name] = groups.size();
        groups.emplace_back();
    }
    const QSet<QString> aside = setOf(grouping.setAside);
    std::vector<const Symptom*> free;
    QHash<int, qsizetype> order;
    for (const Symptom& symptom : run.symptoms()) {
        order.insert(symptom.test, order.size());
        const QString name = run.evidence().tests[symptom.test].distinctName();
        if (aside.contains(name))
            continue;
        if (placed.contains(name))
            groups[placed[name]].push_back(symptom.test);
        else
            free.push_back(&symptom);
    }
    std::ranges::move(groupAutomatically(run, free, task), std::back_inserter(groups));
    std::erase(groups, Group());
    for (Group& group : groups)
        std::ranges::sort(group, {}, [&](int test) { return order[test]; });
    std::ranges::sort(groups, {},
                      [&](const Group& group) { return std::pair(-int(group.size()), order[group.front()]); });
    return groups;
}

QStringList namesOf(const Bug& run, const Group& tests)
{
    QStringList names;
    for (const int test : tests)
        names << run.evidence().tests[test].distinctName();
    return names;
}

} // namespace faultline
