#include "collect/ProjectFiles.h"

#include "collect/Runner.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace faultline {
namespace {

QStringList buildFolderMarks()
{
    QStringList marks;
    for (const Runner& runner : runners())
        marks << runner.buildFolderMarks;
    return marks;
}

} // namespace

ProjectFiles::ProjectFiles(const QString& projectFolder, const Task& task)
    : folder(QFileInfo(projectFolder).canonicalFilePath()), m_task(task)
{
    existingProjectFolder(projectFolder);
}

bool ProjectFiles::has(const QString& path) const
{
    return QFileInfo::exists(folder + '/' + path);
}

QStringList ProjectFiles::matching(const QString& pattern) const
{
    if (!m_files) {
        const QStringList marks = buildFolderMarks();
        m_files = filesBelow(folder, m_task, [&](const QString& below) {
            return std::ranges::any_of(marks, [&](const QString& mark) { return QFile::exists(below + '/' + mark); });
        });
    }
    return m_files->filter(QRegularExpression(pattern));
}

void ProjectFiles::useListing(QStringList paths)
{
    const QStringList marks = buildFolderMarks();
    QSet<QString> builds;
    for (const QString& path : std::as_const(paths)) {
        if (marks.contains(fileNameOf(path)))
            builds << folderOf(path);
    }
    paths.removeIf([&](const QString& path) {
        for (QString above = folderOf(path); !above.isEmpty(); above = folderOf(above)) {
            if (builds.contains(above))
                return true;
        }
        return false;
    });
    m_files = std::move(paths);
}

QString ProjectFiles::textOf(const QString& path) const
{
    QFile file(folder + '/' + path);
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? decodeText(file.read(1 << 20)) : QString();
}

} // namespace faultline
