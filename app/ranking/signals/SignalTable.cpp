#include "ranking/signals/SignalTable.h"

namespace faultline {

const std::vector<SignalFamily>& signalFamilies()
{
    static const std::vector<SignalFamily> families = {
        {"spectrum", QT_TRANSLATE_NOOP("faultline::Tr", "which tests ran it"), measureSpectrum, true},
        {"neighbours", QT_TRANSLATE_NOOP("faultline::Tr", "the most similar passing tests"), measureNeighbours, true},
        {"stack", QT_TRANSLATE_NOOP("faultline::Tr", "the stack trace"), measureStack},
        {"text", QT_TRANSLATE_NOOP("faultline::Tr", "words shared with the failure"), measureText, false, true},
        {"literals", QT_TRANSLATE_NOOP("faultline::Tr", "values shared with the failure"), measureLiterals, false,
         true},
        {"calls", QT_TRANSLATE_NOOP("faultline::Tr", "the calls that lead to it"), measureCalls},
        {"flow", QT_TRANSLATE_NOOP("faultline::Tr", "the data that it reads and writes"), measureFlow},
        {"shape", QT_TRANSLATE_NOOP("faultline::Tr", "its size and kind of code"), measureShape},
    };
    return families;
}

AllSignals::AllSignals(const Bug& bug, const QStringList& extraFiles, const Task& task)
    : space(bug, extraFiles, task), graph(space)
{
    for (const Symptom* symptom : space.symptoms)
        flows.push_back(traceTest(*symptom, bug.evidence().tests[symptom->test]));
    const TestCalls testCalls(space, graph, flows);
    std::vector<SignalTable> tables;
    for (int family = 0; family < int(signalFamilies().size()); ++family)
        tables.emplace_back(space, graph, flows, testCalls, family);
    forEachInParallel(int(tables.size()), task, [&](int index) {
        const SignalFamily& family = signalFamilies()[index];
        if (!space.methods.empty() && (space.hasSpectrum || !family.needsSpectrum))
            family.measure(tables[index]);
    });
    const auto append = [&](std::vector<SignalTable::Column>& all, std::vector<SignalTable::Column>& more) {
        for (SignalTable::Column& column : more)
            all.emplace_back(std::move(column)).signal += int(signalList.size());
    };
    for (SignalTable& table : tables) {
        append(methodColumns, table.methodColumns);
        append(lineColumns, table.lineColumns);
        std::ranges::move(table.signalList, std::back_inserter(signalList));
    }
}

void SignalTable::signal(Describe describe)
{
    signalList.push_back({m_family, std::move(describe)});
}

void SignalTable::addForMethods(const char* name, const Values& values, Scale scale)
{
    const SearchSpace::Place all{{}, 0, space.methodCount()};
    add(methodColumns, name, values, std::span(&all, scale == Compared));
}

void SignalTable::addForLines(const char* name, const Values& values, Scale scale)
{
    add(lineColumns, name, values, std::span(space.methods).first(scale == Compared ? space.methods.size() : 0));
}

void SignalTable::add(std::vector<Column>& columns, const char* name, const Values& values,
                      std::span<const SearchSpace::Place> groups)
{
    const QString id = signalFamilies()[m_family].id + '.' + name;
    const int signal = int(signalList.size()) - 1;
    columns.push_back({id, signal, values});
    if (groups.empty())
        return;
    Values shares(values.size());
    Values ranks(values.size());
    Values sorted;
    for (const SearchSpace::Place& group : groups) {
        sorted.clear();
        std::copy_if(values.begin() + group.begin, values.begin() + group.end, std::back_inserter(sorted),
                     [](float value) { return value > 0; });
        std::ranges::sort(sorted, std::greater());
        for (int row = group.begin; row < group.end && !sorted.empty(); ++row) {
            shares[row] = values[row] / sorted.front();
            if (values[row] <= 0)
                continue;
            const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), values[row], std::greater());
            // The inverse of the tie's middle rank, so that higher means more here too.
            ranks[row] = 2.0F / float((first - sorted.begin()) + (end - sorted.begin()) + 1);
        }
    }
    columns.push_back({id + ".share", signal, std::move(shares)});
    columns.push_back({id + ".rank", signal, std::move(ranks)});
}

} // namespace faultline
