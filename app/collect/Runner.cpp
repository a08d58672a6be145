#include "collect/Runner.h"

#include "platform/Process.h"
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

QString runnerOfCommand(const QString& command, const QString& expected)
{
    QString words;
    try {
        words = parseCommand(command).words.join(' ');
    } catch (const Error&) {
        return "custom";
    }
    if (words.contains("{test}") || words.contains("{out}"))
        return "custom";
    const auto placeOf = [&](const QString& pattern) {
        return pattern.isEmpty() ? -1 : words.indexOf(QRegularExpression(pattern));
    };
    const Runner* named = nullptr;
    // A later word that looks like a tool's name is only an argument.
    for (const Runner& runner : runners()) {
        if (const qsizetype place = placeOf(runner.commandPattern);
            place >= 0 && (!named || place < placeOf(named->commandPattern)))
            named = &runner;
    }
    if (named)
        return named->id;
    const Runner* runner = runnerWithId(expected);
    return runner && placeOf(runner->wrapperPattern) >= 0 ? expected : "custom";
}

ProjectFiles::ProjectFiles(const QString& projectFolder, const Task& task)
    : folder(QFileInfo(projectFolder).canonicalFilePath()), m_task(task)
{
    if (!QFileInfo(folder).isDir())
        throw Error(ErrorCode::NotFound, Tr::tr("%1: there is no such project folder.").arg(projectFolder));
}

bool ProjectFiles::has(const QString& path) const
{
    return QFileInfo::exists(folder + '/' + path);
}

QStringList ProjectFiles::matching(const QString& pattern) const
{
    if (!m_files)
        m_files =
            filesBelow(folder, m_task, [](const QString& below) { return QFile::exists(below + "/CMakeCache.txt"); });
    return m_files->filter(QRegularExpression(pattern));
}

QString ProjectFiles::textOf(const QString& path) const
{
    QFile file(folder + '/' + path);
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? decodeText(file.read(1 << 20)) : QString();
}

} // namespace faultline
