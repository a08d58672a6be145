#include "investigation/ProjectMap.h"

#include "source/Indexer.h"
#include "support/Folders.h"

#include <QFileInfo>

namespace faultline {
namespace {

constexpr double bytesPerLine = 38;
constexpr double leastShareOfLeader = 0.07;

using Scores = QHash<MethodRef, const ScoredMethod*>;

void sumUp(MapNode& node)
{
    std::ranges::stable_sort(node.children, std::greater(), &MapNode::weight);
    for (const MapNode& child : node.children) {
        node.weight += child.weight;
        node.leaders << child.leaders;
        node.ran += child.ran;
        node.notRun += child.notRun;
        node.unmentioned += child.unmentioned;
        if (child.score > node.score && node.location.isValid())
            node.location = child.location;
        node.score = std::max(node.score, child.score);
    }
}

QList<int> placesAmong(const QList<MethodRef>& leaders, MethodRef method)
{
    return leaders.contains(method) ? QList{int(leaders.indexOf(method))} : QList<int>();
}

MapNode mapFile(const Bug& bug, const QString& path, const Scores& scores, const QList<MethodRef>& leaders)
{
    MapNode node{fileNameOf(path), {path, 1}};
    const SourceFile* file = bug.sources().loadedFile(path);
    if (!file) {
        node.weight = std::max(1.0, double(QFileInfo(bug.sources().folder() + '/' + path).size()) / bytesPerLine);
        return node;
    }
    const QHash<int, LineId>& mentioned = bug.lines().linesOf(path);
    for (int index = 0; index < int(file->methods.size()); ++index) {
        const ScoredMethod* scored = scores.value({file, index});
        MapNode& method = node.children.emplace_back();
        method.name = file->methods[index].name;
        method.location = {path, scored ? scored->bestLine() : file->methods[index].line};
        method.score = scored ? scored->score : 0;
        method.leaders = placesAmong(leaders, {file, index});
        method.unmentioned = int(
            std::ranges::count_if(file->statementLines(index), [&](int line) { return !mentioned.contains(line); }));
    }
    for (const auto& [line, id] : mentioned.asKeyValueRange()) {
        MapNode& method = node.children[file->methodAt(line)];
        ++(bug.lines()[id].ran ? method.ran : method.notRun);
    }
    for (int index = 0; index < int(file->methods.size()); ++index) {
        const Method& declared = file->methods[index];
        MapNode& method = node.children[index];
        method.weight = declared.isLooseCode ? method.ran + method.notRun + method.unmentioned
                                             : declared.endLine - declared.line + 1;
    }
    std::erase_if(node.children, [](const MapNode& method) { return method.weight == 0 && method.leaders.isEmpty(); });
    sumUp(node);
    node.weight = std::max(1.0, node.weight);
    return node;
}

/// `paths` are sorted and all start with the `prefixLength` characters of the folder's own path.
MapNode mapFolder(QString name, std::span<const QString> paths, qsizetype prefixLength,
                  const std::function<MapNode(const QString&)>& mapOne)
{
    MapNode folder{std::move(name)};
    while (!paths.empty()) {
        const qsizetype slash = paths.front().indexOf('/', prefixLength + 1);
        size_t count = 1;
        if (slash < 0) {
            folder.children.push_back(mapOne(paths.front()));
        } else {
            const QString prefix = paths.front().left(slash + 1);
            while (count < paths.size() && paths[count].startsWith(prefix))
                ++count;
            folder.children.push_back(
                mapFolder(prefix.mid(prefixLength).chopped(1), paths.first(count), slash + 1, mapOne));
        }
        paths = paths.subspan(count);
    }
    if (folder.children.size() == 1 && !folder.children[0].location.isValid()) {
        MapNode only = std::move(folder.children[0]);
        only.name.prepend(folder.name + '/');
        return only;
    }
    sumUp(folder);
    return folder;
}

} // namespace

MapNode mapProject(const Bug& bug, const std::vector<ScoredMethod>& methods, const QList<MethodRef>& leaders,
                   const Task& task)
{
    Scores scores;
    QStringList paths = bug.lines().files();
    for (const ScoredMethod& scored : methods) {
        scores.insert(scored.method, &scored);
        if (!bug.isTestCode(scored.method))
            paths << scored.method.file->path;
    }
    paths << bug.sources().productPaths();
    paths.sort();
    paths.removeDuplicates();
    return mapFolder(fileNameOf(bug.sources().folder()), {paths.constData(), size_t(paths.size())}, 0,
                     [&](const QString& path) {
                         task.throwIfCancelled();
                         return mapFile(bug, path, scores, leaders);
                     });
}

MapNode mapSuspects(const Bug& bug, const std::vector<ScoredMethod>& methods, const QList<MethodRef>& leaders)
{
    double statements = 0;
    for (const ScoredMethod& scored : methods)
        statements += double(scored.lines.size());
    QMap<QString, MapNode> files;
    for (const ScoredMethod& scored : methods) {
        const QString& path = scored.method.file->path;
        MapNode method{
            scored.method->name, {path, scored.bestLine()}, std::max(1.0, double(scored.lines.size())), scored.score};
        method.leaders = placesAmong(leaders, scored.method);
        if (!method.leaders.isEmpty())
            method.weight = std::max(method.weight, leastShareOfLeader * statements);
        if (!files.contains(path))
            files[path] = {fileNameOf(path), {path, 1}};
        files[path].children.push_back(std::move(method));
    }
    MapNode project{fileNameOf(bug.sources().folder())};
    for (MapNode& file : files) {
        sumUp(file);
        project.children.push_back(std::move(file));
    }
    sumUp(project);
    return project;
}

} // namespace faultline
