#include "source/ChangedLines.h"

#include "git/TextComparison.h"
#include "source/CommitTree.h"
#include "source/Indexer.h"
#include "support/Tr.h"

#include <QSet>

namespace faultline {
namespace {

/// With more, it is a line of its own, on which nearly all has changed.
constexpr int mostCommitsOfFeature = 100;
constexpr qsizetype mostRenames = 200;

/// Empty unless HEAD is on a feature branch.
QString baseOfFeature(const Repository& repository, const Task& task)
{
    const QString branch = repository.isCheckout() ? repository.defaultBranch(task) : QString();
    const QString parting =
        branch.isEmpty() ? QString() : repository.mergeBase(repository.findCommit(branch, task), "HEAD", task);
    const int commits = parting.isEmpty() ? 0 : repository.countCommits(parting, "HEAD", task);
    return commits > 0 && commits <= mostCommitsOfFeature ? branch : QString();
}

/// Empty if nothing has been committed. Where `baseCommit` cannot serve, it says so in `changes`.
QString commitToCompareWith(const Repository& repository, const QString& baseCommit, ChangedLines& changes,
                            const Task& task)
{
    const QString head = repository.findCommit("HEAD", task);
    if (baseCommit.isEmpty())
        return head;
    const QString parting = head.isEmpty() ? QString() : repository.mergeBase(baseCommit, head, task);
    if (!parting.isEmpty())
        return parting;
    // Comparing with the base's tip instead would raise other people's work.
    const QString problem =
        Tr::tr("Git cannot tell where \"%1\" and HEAD parted, so only uncommitted lines count as changed.")
            .arg(changes.base);
    changes.problem = (problem + ' ' + repository.adviceIfShallow(task)).trimmed();
    changes.base.clear();
    return head;
}

/// The present texts of the source files and covered files that are not in the commit as they are now.
QHash<QString, QByteArray> editedSince(const CommitTree& commit, const SourceIndex& sources,
                                       const QStringList& coveredFiles, const Task& task)
{
    const QSet<QString> covered(coveredFiles.begin(), coveredFiles.end());
    QHash<QString, QByteArray> edited;
    for (const QString& path : Repository(sources.folder()).trackedAndNewFiles(task)) {
        task.throwIfCancelled();
        if (!isIndexable(path) && !covered.contains(path))
            continue;
        const QByteArray text = sources.textOf(path);
        if (!text.isEmpty() && !commit.hasBytes(path, text))
            edited.insert(path, text);
    }
    return edited;
}

QSet<QByteArray> distinctLinesOf(const QByteArray& text)
{
    QSet<QByteArray> lines;
    for (const QByteArray& line : text.split('\n'))
        lines << line.trimmed();
    return lines;
}

/// For each new file that has most of the lines of one that has gone, the text of that one.
QHash<QString, QByteArray> textsBeforeRenames(const CommitTree& commit, const SourceIndex& sources,
                                              const QHash<QString, QByteArray>& edited, const Task& task)
{
    QStringList added = edited.keys();
    added.removeIf([&](const QString& path) { return commit.contains(path); });
    QStringList gone = added.isEmpty() ? QStringList() : commit.paths();
    gone.removeIf([&](const QString& path) { return !isIndexable(path) || sources.contains(path); });
    if (gone.isEmpty() || std::max(added.size(), gone.size()) > mostRenames)
        return {};
    const QHash<QString, QByteArray> oldTexts = commit.readAll(gone, task);
    QList<QSet<QByteArray>> oldLines;
    for (const QString& path : std::as_const(gone))
        oldLines << distinctLinesOf(oldTexts.value(path));
    QHash<QString, QByteArray> texts;
    for (const QString& path : std::as_const(added)) {
        task.throwIfCancelled();
        const QSet<QByteArray> lines = distinctLinesOf(edited[path]);
        double best = 0.5;
        for (qsizetype old = 0; old < gone.size(); ++old) {
            if (const double kept = double((oldLines[old] & lines).size()) / double(oldLines[old].size());
                kept > best && oldLines[old].size() > 2) {
                best = kept;
                texts[path] = oldTexts.value(gone[old]);
            }
        }
    }
    return texts;
}

QList<int> linesOfRanges(const QList<ChangedRange>& ranges)
{
    QList<int> lines;
    for (const ChangedRange& range : ranges) {
        const int firstNew = lines.isEmpty() ? 1 : lines.last() + 1;
        const int count = range.count == 0 ? 2 : range.count;
        for (int line = std::max(range.first, firstNew); line < range.first + count; ++line)
            lines << line;
    }
    return lines;
}

QMap<QString, QList<int>> linesChangedSince(const CommitTree& commit, const SourceIndex& sources,
                                            const QStringList& coveredFiles, const Task& task)
{
    // A project that merely lies inside some other checkout has no history there.
    if (commit.paths().isEmpty())
        return {};
    task.report(Tr::tr("Looking for recent changes"));
    const QHash<QString, QByteArray> edited = editedSince(commit, sources, coveredFiles, task);
    // A partial clone lacks the old texts, but its new files still count.
    QHash<QString, QByteArray> committed = emptyIfGitFails([&] { return commit.readAll(edited.keys(), task); });
    committed.insert(emptyIfGitFails([&] { return textsBeforeRenames(commit, sources, edited, task); }));
    QStringList paths;
    QList<TextVersions> versions;
    for (const auto& [path, text] : edited.asKeyValueRange()) {
        if (committed.contains(path) || !commit.contains(path)) {
            paths << path;
            versions << TextVersions{committed.value(path), text};
        }
    }
    const QList<QList<ChangedRange>> ranges = compareWithGit(versions, task);
    QMap<QString, QList<int>> lines;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (!ranges[index].isEmpty())
            lines.insert(paths[index], linesOfRanges(ranges[index]));
    }
    return lines;
}

} // namespace

bool ChangedLines::touches(const QString& file, int first, int last) const
{
    const auto changed = lines.constFind(file);
    if (changed == lines.cend())
        return false;
    const auto line = std::ranges::lower_bound(*changed, first);
    return line != changed->cend() && *line <= last;
}

bool ChangedLines::touchesStatement(const SourceFile& file, int line) const
{
    const Statement* statement = file.statementAt(line);
    return touches(file.path, line, statement ? statement->headEnd : line);
}

ChangedLines findChangedLines(const SourceIndex& sources, const QStringList& coveredFiles, const QString& base,
                              const Task& task)
{
    const Repository repository(sources.folder());
    ChangedLines changes{base.isEmpty() ? emptyIfGitFails([&] { return baseOfFeature(repository, task); }) : base};
    const QString baseCommit = changes.base.isEmpty() ? QString() : repository.requireCommit(changes.base, task);
    if (base == "HEAD")
        changes.base.clear();
    try {
        const QString commit = commitToCompareWith(repository, baseCommit, changes, task);
        if (!commit.isEmpty())
            changes.lines = linesChangedSince(CommitTree(repository, commit, task), sources, coveredFiles, task);
    } catch (const Error& error) {
        // Git is optional, so its absence is no problem.
        if (error.code() == ErrorCode::ToolFailed)
            changes.problem = Tr::tr("Recent changes are not known.") + ' ' + error.message();
        else if (error.code() != ErrorCode::ToolMissing)
            throw;
    }
    return changes;
}

} // namespace faultline
