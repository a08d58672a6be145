#include "ranking/Suspects.h"

#include "support/Folders.h"

namespace faultline {
namespace {

/// By file and line first, and then by score: in a large project most are one tie at 0, and paths are slow to compare.
void sortBestFirst(std::vector<Suspect>& suspects)
{
    for (auto first = suspects.begin(); first != suspects.end();) {
        const auto end = std::find_if(first, suspects.end(),
                                      [&](const Suspect& each) { return each.method.file != first->method.file; });
        std::ranges::sort(first, end, {}, &Suspect::focusLine);
        first = end;
    }
    const auto rest =
        std::stable_partition(suspects.begin(), suspects.end(), [](const Suspect& each) { return each.score > 0; });
    std::ranges::stable_sort(suspects.begin(), rest, std::greater(), &Suspect::score);
    if (!std::ranges::is_sorted(rest, suspects.end(), std::greater(), &Suspect::score))
        std::ranges::stable_sort(rest, suspects.end(), std::greater(), &Suspect::score);
}

std::vector<const ScoredMethod*> inOrderOfFiles(const std::vector<ScoredMethod>& methods)
{
    QHash<const SourceFile*, std::vector<const ScoredMethod*>> byFile;
    for (const ScoredMethod& scored : methods)
        byFile[scored.method.file].push_back(&scored);
    QList<const SourceFile*> files = byFile.keys();
    std::ranges::sort(files, {}, &SourceFile::path);
    std::vector<const ScoredMethod*> ordered;
    for (const SourceFile* file : files)
        ordered.insert(ordered.end(), byFile[file].begin(), byFile[file].end());
    return ordered;
}

} // namespace

const QStringList& levelIds()
{
    static const QStringList ids = {"method", "line", "class", "file"};
    return ids;
}

QString Suspect::name() const
{
    if (level == Level::File)
        return fileNameOf(file());
    return level == Level::Class ? method.owner().name : method.qualifiedName();
}

int Suspect::line() const
{
    switch (level) {
    case Level::Method:
        return method->line;
    case Level::Line:
        return focusLine;
    case Level::Class:
        return method.owner().line;
    case Level::File:
        break;
    }
    return 1;
}

int Suspect::endLine() const
{
    switch (level) {
    case Level::Method:
        return method->endLine;
    case Level::Line:
        return std::max(focusLine, method.file->statementSpan(focusLine).endLine);
    case Level::Class:
        return method.owner().endLine;
    case Level::File:
        break;
    }
    return method.file->classes[0].endLine;
}

bool isChanged(const Suspect& suspect, const ChangedLines& changes)
{
    const SourceFile& file = *suspect.method.file;
    if (suspect.level == Level::Line)
        return changes.touchesStatement(file, suspect.focusLine);
    return std::ranges::any_of(changes.lines.value(file.path), [&](int line) {
        const int method = file.methodAt(line);
        return suspect.level == Level::File ||
               (suspect.level == Level::Class ? file.methods[method].owner == suspect.method->owner
                                              : method == suspect.method.index);
    });
}

std::vector<Suspect> rankSuspects(const std::vector<ScoredMethod>& methods, Level level, bool listsLooseCode)
{
    std::vector<Suspect> suspects;
    for (const ScoredMethod* each : inOrderOfFiles(methods)) {
        const ScoredMethod& scored = *each;
        const MethodRef method = scored.method;
        if (level == Level::Line) {
            for (const ScoredLine& line : scored.lines)
                suspects.push_back({level, method, line.line, line.score});
        } else if (level != Level::Method || !method->isLooseCode || !method.file->isParsed ||
                   (listsLooseCode && scored.score > 0)) {
            suspects.push_back({level, method, scored.bestLine(), scored.score});
        }
    }
    sortBestFirst(suspects);
    if (level == Level::Class || level == Level::File) {
        QSet<std::pair<const SourceFile*, int>> seen;
        std::vector<Suspect> best;
        for (const Suspect& suspect : suspects) {
            const qsizetype seenBefore = seen.size();
            seen.insert({suspect.method.file, level == Level::Class ? suspect.method->owner : 0});
            if (seen.size() > seenBefore)
                best.push_back(suspect);
        }
        suspects = std::move(best);
    }
    numberRanks(suspects);
    return suspects;
}

std::vector<ScoredMethod> withUnreachedCode(std::vector<ScoredMethod> methods, const Bug& bug, const QStringList& files,
                                            const Task& task)
{
    bug.sources().load(files, task);
    QHash<MethodRef, size_t> known;
    for (size_t index = 0; index < methods.size(); ++index)
        known.insert(methods[index].method, index);
    for (ScoredMethod& covered : coveredMethods(bug, files, false)) {
        if (!known.contains(covered.method)) {
            if (!bug.isTestCode(covered.method))
                methods.push_back(std::move(covered));
            continue;
        }
        std::vector<ScoredLine>& lines = methods[known[covered.method]].lines;
        std::vector<ScoredLine> all;
        std::ranges::set_union(lines, covered.lines, std::back_inserter(all), {}, &ScoredLine::line, &ScoredLine::line);
        lines = std::move(all);
    }
    return methods;
}

} // namespace faultline
