#include "collect/ScratchCopy.h"

#include "source/SourceIndex.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace faultline {
namespace {

QString templateIn(const QString& folder)
{
    QDir().mkpath(folder);
    return folder + "/copy-XXXXXX";
}

/// The folder above a module's outermost package.
QString importRootOf(const QString& path, const QString& top)
{
    QString folder = folderOf(path);
    while (folder.size() > top.size() && QFile::exists(folder + "/__init__.py"))
        folder = folderOf(folder);
    return folder;
}

} // namespace

ScratchCopy::ScratchCopy(const Plan& plan, const QList<const SourceFile*>& subjects, const Task& task)
    : m_parent(templateIn(cacheOfProject(plan.projectFolder))), m_plan(plan)
{
    if (!m_parent.isValid())
        throw Error(
            Tr::tr("%1: it cannot be written (%2).").arg(cacheOfProject(plan.projectFolder), m_parent.errorString()));
    const QString original = QFileInfo(plan.projectFolder).canonicalFilePath();
    for (const SourceFile* subject : subjects) {
        QByteArray bytes = readBytes(original + '/' + subject->path, SourceIndex::maxFileBytes);
        if (bytes.contains("\r\n"))
            m_filesWithCrLf << subject->path;
        if (bytes.replace("\r\n", "\n").mid(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0) != subject->text)
            throw Error(Tr::tr("%1 has changed since it was read, or is not in UTF-8. Run the tests again first.")
                            .arg(subject->path));
    }
    m_plan.projectFolder = QFileInfo(m_parent.path()).canonicalFilePath() + '/' + fileNameOf(original);
    task.report(Tr::tr("Copying the project"));
    copy(original, task);

    // The command must find the copy where it named the project, and what lies beside the project where it is.
    m_plan.command.replace(QRegularExpression(QRegularExpression::escape(original) + R"((?![\w.-]))"),
                           m_plan.projectFolder);
    m_plan.command.replace(QRegularExpression(R"((?<![^\s=])\.\./)"),
                           '\'' + folderOf(original).replace('\'', R"('\'')") + "'/");
    for (const SourceFile* subject : subjects)
        m_plan.importRoots << importRootOf(pathOf(subject->path), m_plan.projectFolder);
    m_plan.importRoots.removeDuplicates();
    m_plan.reruns = m_plan.budgetSeconds = 0;
    m_plan.shard = m_plan.shards = 1;
}

ScratchCopy::~ScratchCopy()
{
    QDir(cacheOfProject(m_plan.projectFolder)).removeRecursively();
}

void ScratchCopy::copy(const QString& from, const Task& task) const
{
    qint64 bytes = 0;
    for (QStringList pending = {from}; !pending.isEmpty();) {
        const QString folder = pending.takeLast();
        QDir().mkpath(m_plan.projectFolder + folder.mid(from.size()));
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot); entries.hasNext();) {
            task.throwIfCancelled();
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = entry.filePath();
            const QString twin = m_plan.projectFolder + path.mid(from.size());
            if (entry.isSymLink()) {
                const QString target = entry.canonicalFilePath();
                QFile::link((target + '/').startsWith(from + '/') ? m_plan.projectFolder + target.mid(from.size())
                                                                  : target,
                            twin);
            } else if (entry.isFile()) {
                if ((bytes += entry.size()) > maxBytes)
                    throw Error(
                        Tr::tr("The project is too large to copy: the limit is %1 MB.").arg(grouped(maxBytes >> 20)));
                if (QFile file(path); entry.isReadable() && !file.copy(twin))
                    throw Error(Tr::tr("%1: it cannot be written (%2).").arg(twin, file.errorString()));
                QFile::setPermissions(twin, entry.permissions() | QFile::WriteUser);
            } else if (entry.fileName() == "node_modules" || QFile::exists(path + "/pyvenv.cfg") ||
                       QFile::exists(path + "/conda-meta")) {
                QFile::link(path, twin);
            } else if (entry.isDir() && !isForeignFolder(path) && !QFile::exists(path + "/CMakeCache.txt") &&
                       path != cacheFolder()) {
                pending << path;
            }
        }
    }
}

QByteArray ScratchCopy::asOnDisk(const SourceFile& subject, QByteArray text) const
{
    return m_filesWithCrLf.contains(subject.path) ? text.replace("\n", "\r\n") : text;
}

} // namespace faultline
