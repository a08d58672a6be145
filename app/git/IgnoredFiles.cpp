#include "git/IgnoredFiles.h"

#include "git/Git.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>
#include <QTemporaryDir>

namespace faultline {
namespace {

QSet<QString> pathsIn(const QByteArray& listing)
{
    QSet<QString> paths;
    for (const QByteArray& path : listing.split('\0')) {
        if (!path.isEmpty())
            paths << QFile::decodeName(path).remove(0, path.startsWith("./") ? 2 : 0);
    }
    return paths;
}

std::optional<QSet<QString>> matchingRules(const QString& folder, const QStringList& options, const QStringList& paths,
                                           const Task& task)
{
    QByteArray input;
    // The "./" keeps a name that starts with a colon from being taken for a pattern.
    for (const QString& path : paths)
        input += "./" + QFile::encodeName(path) + '\0';
    // With the index, git would search it once for every path.
    const auto output =
        runGit(folder, options + QStringList{"check-ignore", "--no-index", "--stdin", "-z"}, task, input);
    return output ? std::optional(pathsIn(*output)) : std::nullopt;
}

/// For a folder that is no checkout, or one that git will not open.
QSet<QString> byOwnRules(const QString& folder, const QStringList& paths, const Task& task)
{
    const QTemporaryDir empty;
    runGit(empty.path(), {"init", "--quiet", "--bare", "--template="}, task);
    QDir(empty.path()).mkdir("info");
    QFile::copy(folder + "/.git/info/exclude", empty.filePath("info/exclude"));
    if (const auto ignored = matchingRules(folder, {"--git-dir=" + empty.path(), "--work-tree=."}, paths, task))
        return *ignored;
    throw Error(ErrorCode::ToolMissing,
                Tr::tr("Git cannot tell which files of %1 it ignores, so none of them is handed on. Is git installed?")
                    .arg(folder));
}

QSet<QString> inCheckout(const QString& folder, const QStringList& paths, const Task& task)
{
    const std::optional<QByteArray> tracked = runGit(folder, {"ls-files", "-z", "--cached"}, task);
    // A project may merely lie in a folder that some other checkout ignores.
    const bool isOwn = tracked && (!tracked->isEmpty() || matchingRules(folder, {}, {"."}, task) == QSet<QString>());
    const std::optional<QSet<QString>> matching = isOwn ? matchingRules(folder, {}, paths, task) : std::nullopt;
    return matching ? *matching - pathsIn(*tracked) : byOwnRules(folder, paths, task);
}

bool hasRulesOrCheckout(const QString& folder)
{
    return QFile::exists(folder + "/.gitignore") || QFile::exists(folder + "/.git");
}

} // namespace

QSet<QString> ignoredAmong(const QString& projectFolder, const QStringList& paths, const Task& task)
{
    QSet<QString> folders = {QString()};
    for (const QString& path : paths) {
        for (QString folder = folderOf(path); !folders.contains(folder); folder = folderOf(folder))
            folders << folder;
    }
    const auto hasRules = [&](const QString& folder) { return hasRulesOrCheckout(projectFolder + '/' + folder); };
    if (paths.isEmpty() || !QFileInfo(projectFolder).isDir() ||
        !(liesInCheckout(projectFolder) || std::ranges::any_of(folders, hasRules)))
        return {};
    QSet<QString> ignored = inCheckout(projectFolder, paths, task);
    // A submodule has rules of its own.
    for (const QString& folder : std::as_const(folders)) {
        if (folder.isEmpty() || !QFile::exists(projectFolder + '/' + folder + "/.git"))
            continue;
        QStringList inner;
        for (const QString& path : paths) {
            if (path.startsWith(folder + '/'))
                inner << path.mid(folder.size() + 1);
        }
        for (const QString& path : inCheckout(projectFolder + '/' + folder, inner, task))
            ignored << folder + '/' + path;
    }
    return ignored;
}

QStringList notIgnored(const QString& projectFolder, QStringList paths, const Task& task)
{
    const QSet<QString> ignored = ignoredAmong(projectFolder, paths, task);
    paths.removeIf([&](const QString& path) { return ignored.contains(path); });
    return paths;
}

} // namespace faultline
