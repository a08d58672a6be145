#include "collect/Runner.h"

#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {

const QList<Runner>& runners()
{
    static const QList<Runner> all = {pytestRunner(), unittestRunner(), mavenRunner(), gradleRunner(), cmakeRunner(),
                                      goRunner(),     vitestRunner(),   jestRunner(),  customRunner()};
    return all;
}

const Runner* runnerWithId(const QString& id)
{
    const auto runner = std::ranges::find(runners(), id, &Runner::id);
    return runner == runners().end() ? nullptr : &*runner;
}

Layout::Layout(const QString& projectFolder, const Task& task)
    : folder(QFileInfo(projectFolder).canonicalFilePath()), m_task(task)
{
    if (!QFileInfo(folder).isDir())
        throw Error(Tr::tr("%1: there is no such project folder.").arg(projectFolder));
}

bool Layout::has(const QString& path) const
{
    return QFileInfo::exists(folder + '/' + path);
}

QStringList Layout::matching(const QString& pattern) const
{
    if (!m_files)
        m_files =
            filesBelow(folder, m_task, [](const QString& below) { return QFile::exists(below + "/CMakeCache.txt"); });
    return m_files->filter(QRegularExpression(pattern));
}

QString Layout::textOf(const QString& path) const
{
    QFile file(folder + '/' + path);
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? decodeText(file.read(1 << 20)) : QString();
}

} // namespace faultline
