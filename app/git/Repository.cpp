#include "git/Repository.h"

#include "git/GitProcess.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace faultline {
namespace {

/// A checkout is seldom further from its CI's run than this, and the search stays quick in a long history.
constexpr int commitsSearched = 300;
constexpr int versionsOfFile = 10;

/// The one line that a command prints; empty if it says that there is none.
QString lineOrNone(const GitResult& result)
{
    if (!result.isYesOrNo())
        throw result.failure();
    return QString::fromUtf8(result.output).trimmed();
}

/// Each line of `pairs` is a commit and the one to compare it with. The result is by the first of the two.
QHash<QString, QList<FileChange>> changesOfPairs(const QString& folder, const QString& pairs, const Task& task)
{
    const QByteArrayList fields =
        runGit(folder, {"diff-tree", "--stdin", "--relative", "--raw", "-r", "-z", "-M", "-l200"}, task, pairs.toUtf8())
            .outputOrThrow()
            .split('\0');
    QHash<QString, QList<FileChange>> changes;
    QString commit;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        if (!fields[index].startsWith(':')) {
            commit = fields[index].trimmed();
            continue;
        }
        // ":mode mode before after status", then the path or, for a rename, both paths.
        const QByteArrayList parts = fields[index].mid(1).split(' ');
        FileChange change;
        change.path = change.pathBefore = QFile::decodeName(fields.value(++index));
        if (parts.value(4).startsWith('R'))
            change.path = QFile::decodeName(fields.value(++index));
        change.before = parts.value(0).startsWith("100") ? parts.value(2) : QByteArray();
        change.after = parts.value(1).startsWith("100") ? parts.value(3) : QByteArray();
        if (!change.before.isEmpty() || !change.after.isEmpty())
            changes[commit] << change;
    }
    return changes;
}

} // namespace

bool Repository::isCheckout() const
{
    for (QString folder = QFileInfo(m_folder).canonicalFilePath(); !folder.isEmpty(); folder = folderOf(folder)) {
        if (QFile::exists(folder + "/.git"))
            return true;
    }
    return false;
}

bool Repository::isShallow(const Task& task) const
{
    return isCheckout() && lineOrNone(runGit(m_folder, {"rev-parse", "--is-shallow-repository"}, task)) == "true";
}

QString Repository::adviceIfShallow(const Task& task) const
{
    if (!isShallow(task))
        return {};
    return Tr::tr("This is a shallow clone. Deepen it with: %1").arg("git fetch --unshallow");
}

QString Repository::userName(const Task& task) const
{
    return lineOrNone(runGit(m_folder, {"config", "user.name"}, task));
}

QString Repository::findCommit(const QString& revision, const Task& task) const
{
    if (!isCheckout())
        return {};
    const GitResult found =
        runGit(m_folder, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, task);
    if (found.exitCode == 0)
        return lineOrNone(found);
    if (found.exitCode == 1)
        return {};
    // Git gives up in the same way on a checkout that is another user's, and on "@{upstream}" where there is none.
    const GitResult opened = runGit(m_folder, {"rev-parse", "--git-dir"}, task);
    if (opened.exitCode != 0)
        throw Error(ErrorCode::ToolFailed, Tr::tr("Git will not open %1. It says: %2").arg(m_folder, opened.complaint));
    return {};
}

QString Repository::requireCommit(const QString& revision, const Task& task) const
{
    const QString commit = findCommit(revision, task);
    if (commit.isEmpty()) {
        const QString message = Tr::tr("Git finds no commit \"%1\" in %2.").arg(revision, m_folder);
        throw Error(ErrorCode::NotFound, (message + ' ' + adviceIfShallow(task)).trimmed());
    }
    return commit;
}

QString Repository::headIfKnown(const Task& task) const
{
    return emptyIfGitFails([&] { return findCommit("HEAD", task); });
}

QString Repository::mergeBase(const QString& commit, const QString& other, const Task& task) const
{
    return lineOrNone(runGit(m_folder, {"merge-base", commit, other}, task));
}

QString Repository::lastCommitBefore(const QString& commit, const QDateTime& time, const Task& task) const
{
    const QString limit = "--min-age=" + QString::number(time.toSecsSinceEpoch());
    return lineOrNone(runGit(m_folder, {"rev-list", "-1", limit, commit}, task));
}

QString Repository::defaultBranch(const Task& task) const
{
    const GitResult remote = runGit(m_folder, {"symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"}, task);
    const QStringList names = {QString::fromUtf8(remote.output).trimmed(), "origin/main", "origin/master", "main",
                               "master"};
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return !name.isEmpty() && !findCommit(name, task).isEmpty(); });
    return found == names.end() ? QString() : *found;
}

QString Repository::branchPoint(const Task& task) const
{
    const QString branch = defaultBranch(task);
    return branch.isEmpty() ? QString() : mergeBase(findCommit(branch, task), "HEAD", task);
}

int Repository::countCommits(const QString& base, const QString& tip, const Task& task) const
{
    return runGit(m_folder, {"rev-list", "--count", "--first-parent", base + ".." + tip, "--"}, task)
        .outputOrThrow()
        .trimmed()
        .toInt();
}

LineOrigin Repository::originOf(const QString& path, int first, int last, const Task& task) const
{
    const QStringList arguments = {"-c",
                                   "core.quotePath=false",
                                   "blame",
                                   "--line-porcelain",
                                   "--no-textconv",
                                   "--encoding=UTF-8",
                                   "-L",
                                   QString("%1,%2").arg(first).arg(last),
                                   "HEAD",
                                   "--",
                                   path};
    const QStringList rows = QString::fromUtf8(runGit(m_folder, arguments, task).outputOrThrow()).split('\n');
    using Fields = QHash<QString, QString>;
    const auto ageOf = [](const Fields& line) {
        return std::pair(line["committer-time"].toLongLong(), line["author-time"].toLongLong());
    };
    Fields fields;
    // Each line has a heading, then its fields, and then its text after a tab.
    for (Fields line; const QString& row : rows) {
        if (line.isEmpty())
            line["heading"] = row;
        else if (!row.startsWith('\t'))
            line[row.section(' ', 0, 0)] = row.section(' ', 1);
        else if (const Fields ended = std::exchange(line, {}); fields.isEmpty() || ageOf(ended) > ageOf(fields))
            fields = ended;
    }
    const auto fileAt = [&](const QString& commit, const QString& name) {
        return commit.isEmpty() ? QByteArray()
                                : runGit(m_folder, {"cat-file", "blob", commit + ':' + name}, task).output;
    };
    const QString commit = fields["heading"].section(' ', 0, 0);
    return {commit,
            fields["summary"],
            QDateTime::fromSecsSinceEpoch(fields["author-time"].toLongLong()).date(),
            fields["heading"].section(' ', 2, 2).toInt(),
            fields["heading"].section(' ', 1, 1).toInt(),
            fileAt(fields["previous"].section(' ', 0, 0), fields["previous"].section(' ', 1)),
            fileAt(commit, fields["filename"]),
            !fields.contains("previous") && fields.contains("boundary") && isShallow(task)};
}

QList<Commit> Repository::history(const QString& tip, int limit, const Task& task, bool withBranches,
                                  const std::function<bool(const Commit&)>& isWanted) const
{
    const QStringList arguments = {"rev-list",
                                   withBranches ? "--date-order" : "--first-parent",
                                   "--max-count=" + QString::number(limit),
                                   "--encoding=UTF-8",
                                   "--format=%x00%H%x00%P%x00%s%x00%b%x00%as%x00",
                                   tip,
                                   "--"};
    // Git puts a heading of its own before each commit's five fields.
    const QByteArrayList fields = runGit(m_folder, arguments, task).outputOrThrow().split('\0');
    QList<Commit> commits;
    QString pairs;
    for (qsizetype index = 1; index + 4 < fields.size(); index += 6) {
        const Commit commit{.hash = fields[index],
                            .parents = QString(fields[index + 1]).split(' ', Qt::SkipEmptyParts),
                            .subject = fields[index + 2],
                            .body = fields[index + 3].trimmed(),
                            .date = QDate::fromString(fields[index + 4], Qt::ISODate)};
        if (isWanted && !isWanted(commit))
            continue;
        if (!commit.parents.isEmpty())
            pairs += commit.hash + ' ' + commit.parents.first() + '\n';
        commits << commit;
    }
    const QHash<QString, QList<FileChange>> changes = changesOfPairs(m_folder, pairs, task);
    for (Commit& commit : commits)
        commit.changes = changes.value(commit.hash);
    return commits;
}

QList<FileChange> Repository::changesBetween(const QString& older, const QString& newer, const Task& task) const
{
    return changesOfPairs(m_folder, newer + ' ' + older + '\n', task).value(newer);
}

QHash<QString, QByteArray> Repository::blobsAt(const QString& commit, const Task& task) const
{
    const QByteArray listing = runGit(m_folder, {"ls-tree", "-r", "-z", commit}, task).outputOrThrow();
    QHash<QString, QByteArray> blobs;
    // Each entry is "mode type name", a tab, and the path. The modes of regular files start with 100.
    for (const QByteArray& entry : listing.split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        if (entry.startsWith("100"))
            blobs.insert(QFile::decodeName(entry.mid(tab + 1)), entry.left(tab).split(' ').value(2));
    }
    return blobs;
}

QHash<QString, QByteArrayList> Repository::recentBlobsOf(const QStringList& paths, const Task& task) const
{
    QHash<QString, QByteArrayList> blobs;
    if (paths.isEmpty())
        return blobs;
    for (const QString& path : paths)
        blobs.insert(path, {});
    const QByteArray commits =
        runGit(m_folder, {"rev-list", "--all", "--max-count=" + QString::number(commitsSearched)}, task)
            .outputOrThrow();
    const QByteArrayList fields =
        runGit(m_folder, {"diff-tree", "--stdin", "--no-commit-id", "--relative", "--no-renames", "--raw", "-r", "-z"},
               task, commits)
            .outputOrThrow()
            .split('\0');
    // Each change is ":mode mode before after status", and then its path.
    for (qsizetype index = 0; index + 1 < fields.size(); index += 2) {
        const auto versions = blobs.find(QFile::decodeName(fields[index + 1]));
        if (versions == blobs.end())
            continue;
        const QByteArrayList change = fields[index].split(' ');
        for (const QByteArray& blob : {change.value(3), change.value(2)}) {
            if (versions->size() < versionsOfFile && !versions->contains(blob))
                *versions << blob;
        }
    }
    return blobs;
}

QHash<QByteArray, QByteArray> Repository::readBlobs(QByteArrayList names, const Task& task) const
{
    names.removeAll(QByteArray());
    QHash<QByteArray, QByteArray> contents;
    if (names.isEmpty())
        return contents;
    const QByteArray output =
        runGit(m_folder, {"cat-file", "--batch=%(objectsize)"}, task, names.join('\n') + '\n').outputOrThrow();
    // Each answer is a line with the size and then the content, or a line that says "missing".
    qsizetype position = 0;
    for (const QByteArray& name : std::as_const(names)) {
        const qsizetype start = output.indexOf('\n', position) + 1;
        bool isPresent = false;
        const qsizetype size = output.mid(position, start - position).trimmed().toLongLong(&isPresent);
        if (isPresent)
            contents.insert(name, output.mid(start, size));
        position = isPresent ? start + size + 1 : start;
    }
    return contents;
}

QStringList Repository::trackedFiles(const Task& task) const
{
    return pathsInListing(runGit(m_folder, {"ls-files", "-z", "--cached"}, task).outputOrThrow());
}

QStringList Repository::trackedAndNewFiles(const Task& task) const
{
    return pathsInListing(
        runGit(m_folder, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"}, task).outputOrThrow());
}

QByteArray blobNameOf(const QByteArray& content)
{
    return QCryptographicHash::hash("blob " + QByteArray::number(content.size()) + '\0' + content,
                                    QCryptographicHash::Sha1)
        .toHex();
}

} // namespace faultline
