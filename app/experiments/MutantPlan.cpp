#include "experiments/MutantPlan.h"

#include "support/Spans.h"

#include <map>

namespace faultline {

QList<PlannedMutant> planMutants(const std::vector<Suspect>& lines, int count)
{
    QHash<const SourceFile*, QSet<int>> wanted;
    QHash<Location, int> ranks;
    for (const Suspect& suspect : atMost(count, lines)) {
        ranks.insert(suspect.place(), int(ranks.size()) + 1);
        const Statement* statement = suspect.method.file->statementAt(suspect.focusLine);
        for (int line = suspect.focusLine;
             line <= (statement && statement->line == suspect.focusLine ? statement->headEnd : suspect.focusLine);
             ++line)
            wanted[suspect.method.file] << line;
    }
    std::vector<std::pair<std::tuple<int, int>, PlannedMutant>> queue;
    for (const auto& [file, numbers] : wanted.asKeyValueRange()) {
        // A line's first mutant of each kind comes before its second of any.
        QHash<std::pair<int, int>, int> ofKind;
        std::map<int, std::multimap<std::pair<int, int>, Mutant>> byLine;
        for (const Mutant& mutant : mutantsOf(*file, numbers)) {
            const int line = ranks.contains({file->path, mutant.line}) ? mutant.line
                             : file->statementAt(mutant.line)          ? file->statementAt(mutant.line)->line
                                                                       : 0;
            if (ranks.contains({file->path, line}))
                byLine[line].emplace(std::pair(ofKind[{line, mutant.kind}]++, int(mutant.kind)), mutant);
        }
        for (const auto& [line, mutants] : byLine) {
            const int rank = ranks[{file->path, line}];
            for (int turn = 0; const auto& entry : mutants)
                queue.push_back({{(rank + 4) * (++turn + 1), rank}, {file, entry.second, line}});
        }
    }
    std::ranges::sort(queue, {}, [](const auto& entry) { return entry.first; });
    QList<PlannedMutant> planned;
    for (const auto& entry : atMost(count, queue))
        planned << entry.second;
    return planned;
}

} // namespace faultline
