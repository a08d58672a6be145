#include "platform/ProjectSandbox.h"

#include "platform/RemoveTree.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

bool leadsThroughLink(const QString& root, const QString& path)
{
    for (QString folder = folderOf(path); !folder.isEmpty(); folder = folderOf(folder)) {
        if (QFileInfo(root + '/' + folder).isSymLink())
            return true;
    }
    return false;
}

} // namespace

ProjectSandbox::ProjectSandbox(QString original) : m_original(std::move(original))
{
    QDir().mkpath(sharedFolder());
}

QString ProjectSandbox::privateFolder(const QString& name) const
{
    const QString folder = m_scratch.path() + '/' + name;
    QDir().mkpath(folder);
    return folder;
}

QMap<QString, QString> ProjectSandbox::replaceCache(const ToolCache& cache) const
{
    const QString folder = privateFolder("shared/" + cache.variable);
    for (const QString& name : cache.settings) {
        if (QFile::exists(cache.folder + '/' + name))
            QFile::link(cache.folder + '/' + name, folder + '/' + name);
    }
    QMap<QString, QString> variables = cache.standInVariables;
    variables[cache.variable] = folder;
    return variables;
}

QMap<QString, QString> ProjectSandbox::replaceTemporaryFolder() const
{
    const QString folder = privateFolder("shared/tmp");
    // Java does not read TMPDIR.
    return {{"TMPDIR", folder},
            {"JAVA_TOOL_OPTIONS",
             qEnvironmentVariable("JAVA_TOOL_OPTIONS") + " -XX:-UsePerfData \"-Djava.io.tmpdir=" + folder + '"'}};
}

void ProjectSandbox::checkPath(const QString& path) const
{
    const QStringList parts = path.split('/');
    if (parts.contains("") || parts.contains(".") || parts.contains("..") || leadsThroughLink(m_original, path))
        throw notOwnFile(path);
}

void ProjectSandbox::show(const FileContents& changes, const Task& task)
{
    FileContents wanted = changes;
    for (const QString& path : changes.keys())
        checkPath(path);
    for (const QString& path : m_changes.keys()) {
        if (const QFileInfo file(m_original + '/' + path); !wanted.contains(path))
            wanted[path] = file.isFile() ? std::optional(readBytes(file.filePath(), file.size())) : std::nullopt;
    }
    const QString root = reset(task);
    for (const auto& [path, content] : wanted.asKeyValueRange()) {
        const bool isSame = m_changes.contains(path) && m_changes[path].content == content;
        const Change change = isSame ? m_changes[path] : Change{content, QDateTime::currentDateTime()};
        place(root, path, change);
        m_changes[path] = change;
    }
}

FileContents ProjectSandbox::shown() const
{
    FileContents files;
    for (const auto& [path, change] : m_changes.asKeyValueRange())
        files[path] = change.content;
    return files;
}

void ProjectSandbox::place(const QString& root, const QString& path, const Change& change) const
{
    // A copy has links where the project has installed packages.
    if (leadsThroughLink(root, path))
        throw notOwnFile(path);
    QFile file(root + '/' + path);
    removeTree(file.fileName());
    QDir().mkpath(folderOf(file.fileName()));
    if (!change.content) {
        markDeleted(file.fileName());
        return;
    }
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(*change.content) != change.content->size())
        throw cannotWrite(file.fileName(), file.errorString());
    file.setPermissions(file.permissions() | QFile::permissions(m_original + '/' + path));
    file.setFileTime(change.time, QFile::FileModificationTime);
}

} // namespace faultline
