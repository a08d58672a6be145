#include "source/FileEdit.h"

#include "source/ChangeSet.h"
#include "source/Encoding.h"
#include "source/Fix.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

std::optional<QByteArray> contentOnDisk(const QString& projectFolder, const QString& path)
{
    const QString file = projectFolder + '/' + path;
    return QFileInfo(file).isFile() ? std::optional(readBytes(file, SourceTree::maxFileBytes)) : std::nullopt;
}

/// A link on the way could lead out of the project.
bool isOwnPath(const QString& projectFolder, const QString& path)
{
    QString reached = projectFolder;
    for (const QString& part : path.split('/')) {
        reached += '/' + part;
        if (part.isEmpty() || part == ".." || part == ".git" || QFileInfo(reached).isSymLink())
            return false;
    }
    return true;
}

void store(const QString& file, const std::optional<QByteArray>& content)
{
    if (content)
        writeAtomically(file, *content);
    else
        removeFile(file);
}

FileEdit editBetween(const QString& path, const std::optional<QByteArray>& before,
                     const std::optional<QByteArray>& after)
{
    const QByteArray old = before.value_or("");
    const QByteArray fresh = after.value_or("");
    const qsizetype head = std::mismatch(old.begin(), old.end(), fresh.begin(), fresh.end()).first - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, fresh.rbegin(), fresh.rend() - head).first - old.rbegin();
    return {path,
            before ? fingerprintOf(old) : QString(),
            int(head),
            int(old.size() - head - tail),
            fresh.mid(head, fresh.size() - head - tail).toBase64(),
            !after};
}

bool isMadeFor(const FileEdit& edit, const std::optional<QByteArray>& content)
{
    return (content ? fingerprintOf(*content) : QString()) == edit.fingerprint;
}

} // namespace

QList<FileEdit> editsOf(const ChangeSet& changes, const QString& projectFolder)
{
    QList<FileEdit> edits;
    for (const auto& [path, content] : changes.files.asKeyValueRange())
        edits << editBetween(path, contentOnDisk(projectFolder, path), content);
    return edits;
}

QString diffOf(const ChangeSet& changes, const QString& projectFolder)
{
    QString text;
    QString ofEmptyFiles;
    for (const auto& [path, content] : changes.files.asKeyValueRange()) {
        const std::optional<QByteArray> onDisk = contentOnDisk(projectFolder, path);
        Fix::File versions{onDisk.value_or(""), content.value_or("")};
        // A diff has the file's own line ends only if the file is in UTF-8 too.
        if (!versions.before.isValidUtf8() || !versions.after.isValidUtf8())
            versions = {sourceTextOf(versions.before), sourceTextOf(versions.after)};
        if (versions.before.contains('\0') || versions.after.contains('\0')) {
            text += QString("Binary files a/%1 and b/%1 differ\n").arg(path);
            continue;
        }
        // Only git's own heading can tell of an empty file. It would claim a plain diff that followed it.
        if (versions.before.isEmpty() && versions.after.isEmpty()) {
            ofEmptyFiles +=
                QString("diff --git a/%1 b/%1\n%2 file mode 100644\n").arg(path, content ? "new" : "deleted");
            continue;
        }
        QStringList lines = Fix{{{path, versions}}}.patch().split('\n');
        if (!onDisk)
            lines[0] = "--- /dev/null";
        if (!content)
            lines[1] = "+++ /dev/null";
        if (versions.before.isEmpty() || versions.after.isEmpty())
            lines[2].replace("-1,0 ", "-0,0 ").replace("+1,0 ", "+0,0 ");
        text += lines.join('\n');
    }
    return text + ofEmptyFiles;
}

bool editsFit(const QList<FileEdit>& edits, const QString& projectFolder)
{
    return std::ranges::all_of(
        edits, [&](const FileEdit& edit) { return isMadeFor(edit, contentOnDisk(projectFolder, edit.path)); });
}

QList<FileEdit> applyEdits(const QList<FileEdit>& edits, const QString& projectFolder)
{
    FileContents before;
    FileContents after;
    QList<FileEdit> undoing;
    for (const FileEdit& edit : edits) {
        if (!isOwnPath(projectFolder, edit.path))
            throw notOwnFile(edit.path);
        const std::optional<QByteArray> content = contentOnDisk(projectFolder, edit.path);
        if (!isMadeFor(edit, content))
            throw Error(ErrorCode::Conflict,
                        Tr::tr("%1 has changed in the meantime, so no file was written.").arg(edit.path));
        QByteArray edited = content.value_or("");
        edited = edited.left(edit.offset) + QByteArray::fromBase64(edit.replacement.toLatin1()) +
                 edited.mid(qsizetype(edit.offset) + edit.length);
        before[edit.path] = content;
        after[edit.path] = edit.removesFile ? std::nullopt : std::optional(edited);
        undoing << editBetween(edit.path, after[edit.path], content);
    }
    QStringList written;
    try {
        for (const auto& [path, content] : after.asKeyValueRange()) {
            store(projectFolder + '/' + path, content);
            written << path;
        }
    } catch (const Error&) {
        for (const QString& path : std::as_const(written))
            store(projectFolder + '/' + path, before[path]);
        throw;
    }
    return undoing;
}

} // namespace faultline
