#include "ranking/signals/Sheet.h"

namespace faultline {

const std::vector<Family>& signalFamilies()
{
    static const std::vector<Family> families = {
        {"spectrum", QT_TRANSLATE_NOOP("faultline::Tr", "Coverage"), measureSpectrum, true},
        {"neighbours", QT_TRANSLATE_NOOP("faultline::Tr", "Similar tests"), measureNeighbours, true},
        {"stack", QT_TRANSLATE_NOOP("faultline::Tr", "Stack"), measureStack},
        {"text", QT_TRANSLATE_NOOP("faultline::Tr", "Names"), measureText},
        {"literals", QT_TRANSLATE_NOOP("faultline::Tr", "Values"), measureLiterals},
        {"calls", QT_TRANSLATE_NOOP("faultline::Tr", "Calls"), measureCalls},
        {"shape", QT_TRANSLATE_NOOP("faultline::Tr", "Shape"), measureShape},
    };
    return families;
}

Survey::Survey(const Bug& bug, const QStringList& extraFiles, const Task& task)
    : scene(bug, extraFiles, task), graph(scene)
{
    for (const Symptom* symptom : scene.symptoms)
        flows.push_back(traceTest(*symptom));
    std::vector<Sheet> sheets;
    for (int family = 0; family < int(signalFamilies().size()); ++family)
        sheets.emplace_back(scene, graph, flows, family);
    forEachInParallel(int(sheets.size()), task, [&](int index) {
        const Family& family = signalFamilies()[index];
        if (!scene.methods.empty() && (scene.hasSpectrum || !family.needsSpectrum))
            family.measure(sheets[index]);
    });
    const auto append = [&](std::vector<Sheet::Column>& all, std::vector<Sheet::Column>& more) {
        for (Sheet::Column& column : more)
            all.emplace_back(std::move(column)).signal += int(signalList.size());
    };
    for (Sheet& sheet : sheets) {
        append(methodColumns, sheet.methodColumns);
        append(lineColumns, sheet.lineColumns);
        std::ranges::move(sheet.signalList, std::back_inserter(signalList));
    }
}

void Sheet::signal(Describe describe)
{
    signalList.push_back({m_family, std::move(describe)});
}

void Sheet::addForMethods(const char* name, const Values& values, Scale scale)
{
    const Scene::Place all{{}, 0, scene.methodCount()};
    add(methodColumns, name, values, std::span(&all, scale == Compared));
}

void Sheet::addForLines(const char* name, const Values& values, Scale scale)
{
    add(lineColumns, name, values, std::span(scene.methods).first(scale == Compared ? scene.methods.size() : 0));
}

void Sheet::add(std::vector<Column>& columns, const char* name, const Values& values,
                std::span<const Scene::Place> groups)
{
    const QString id = signalFamilies()[m_family].id + '.' + name;
    const int signal = int(signalList.size()) - 1;
    columns.push_back({id, signal, values});
    if (groups.empty())
        return;
    Values shares(values.size());
    Values ranks(values.size());
    Values sorted;
    for (const Scene::Place& group : groups) {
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
