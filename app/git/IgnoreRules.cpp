#include "git/IgnoreRules.h"

#include "git/GitProcess.h"
#include "git/Repository.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>
#include <QTemporaryDir>

namespace faultline {
namespace {

QSet<QString> matchingRules(const QString& folder, const QStringList& options, const QStringList& paths,
                            const Task& task)
{
    QByteArray input;
    // The "./" keeps a name that starts with a colon from being taken for a pattern.
    for (const QString& path : paths)
        input += "./" + QFile::encodeName(path) + '\0';
    // With the index, git would search it once for every path.
    const GitResult result =
        runGit(folder, options + QStringList{"check-ignore", "--no-index", "--stdin", "-z"}, task, input);
    if (!result.isYesOrNo())
        throw result.failure();
    QSet<QString> matching;
    for (const QString& path : pathsInListing(result.output))
        matching << (path.startsWith("./") ? path.mid(2) : path);
    return matching;
}

/// For a folder that is no checkout, or one that git will not open.
QSet<QString> matchingOwnRules(const QString& folder, const QStringList& paths, const Task& task)
{
    try {
        const QTemporaryDir empty;
        if (!empty.isValid())
            throw cannotWrite(QDir::tempPath(), empty.errorString());
        runGit(empty.path(), {"init", "--quiet", "--bare", "--template="}, task).outputOrThrow();
        QDir(empty.path()).mkdir("info");
        QFile::copy(folder + "/.git/info/exclude", empty.filePath("info/exclude"));
        return matchingRules(folder, {"--git-dir=" + empty.path(), "--work-tree=."}, paths, task);
    } catch (const Error& error) {
        const QString message =
            Tr::tr("Git cannot tell which files of %1 it ignores, so none of them is handed on.").arg(folder);
        throw Error(error.code(), message + ' ' + error.message());
    }
}

/// Nothing if the project merely lies in a folder that some other checkout ignores.
std::optional<QSet<QString>> trackedInOwnCheckout(const QString& folder, const Task& task)
{
    const QStringList tracked = Repository(folder).trackedFiles(task);
    if (tracked.isEmpty() && !matchingRules(folder, {}, {"."}, task).isEmpty())
        return std::nullopt;
    return QSet<QString>(tracked.begin(), tracked.end());
}

/// At any depth, and with the empty path for the project's own.
QSet<QString> foldersAbove(const QStringList& paths)
{
    QSet<QString> folders = {QString()};
    for (const QString& path : paths) {
        for (QString folder = folderOf(path); !folders.contains(folder); folder = folderOf(folder))
            folders << folder;
    }
    return folders;
}

bool mayHaveRules(const QString& projectFolder, const QStringList& paths)
{
    if (!QFileInfo(projectFolder).isDir())
        return false;
    const auto hasRules = [&](const QString& folder) {
        const QString path = projectFolder + '/' + folder;
        return QFile::exists(path + "/.gitignore") || QFile::exists(path + "/.git");
    };
    return Repository(projectFolder).isCheckout() || std::ranges::any_of(foldersAbove(paths), hasRules);
}

} // namespace

QSet<QString> IgnoreRules::ignoredAmong(const QStringList& paths, const Task& task) const
{
    QStringList unknown = paths;
    unknown.removeIf([&](const QString& path) { return m_isIgnored.contains(path); });
    if (!unknown.isEmpty() && mayHaveRules(m_folder, paths)) {
        const QSet<QString> answer = askGit(unknown, task);
        for (const QString& path : std::as_const(unknown))
            m_isIgnored.insert(path, answer.contains(path));
    }
    QSet<QString> ignored;
    for (const QString& path : paths) {
        if (m_isIgnored.value(path))
            ignored << path;
    }
    return ignored;
}

QStringList IgnoreRules::notIgnored(QStringList paths, const Task& task) const
{
    const QSet<QString> ignored = ignoredAmong(paths, task);
    paths.removeIf([&](const QString& path) { return ignored.contains(path); });
    return paths;
}

QSet<QString> IgnoreRules::askGit(const QStringList& paths, const Task& task) const
{
    QSet<QString> ignored = askIn(m_folder, paths, task);
    // A submodule has rules of its own.
    for (const QString& folder : foldersAbove(paths)) {
        if (folder.isEmpty() || !QFile::exists(m_folder + '/' + folder + "/.git"))
            continue;
        QStringList inner;
        for (const QString& path : paths) {
            if (path.startsWith(folder + '/'))
                inner << path.mid(folder.size() + 1);
        }
        for (const QString& path : askIn(m_folder + '/' + folder, inner, task))
            ignored << folder + '/' + path;
    }
    return ignored;
}

QSet<QString> IgnoreRules::askIn(const QString& folder, const QStringList& paths, const Task& task) const
{
    if (!m_trackedIn.contains(folder))
        m_trackedIn.insert(folder, emptyIfGitFails([&] { return trackedInOwnCheckout(folder, task); }));
    const std::optional<QSet<QString>> tracked = m_trackedIn.value(folder);
    if (!tracked)
        return matchingOwnRules(folder, paths, task);
    try {
        return matchingRules(folder, {}, paths, task) - *tracked;
    } catch (const Error&) {
        return matchingOwnRules(folder, paths, task);
    }
}

} // namespace faultline
