#include "git/Git.h"

#include "support/Folders.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QProcess>

namespace faultline {
namespace {

struct Answer {
    std::optional<QByteArray> output;
    QByteArray complaint;
};

Answer ask(const QString& folder, const QStringList& arguments, const Task& task, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_DIFF_OPTS"})
        environment.remove(name);
    // A partial clone would otherwise fetch missing objects, with whatever command its settings name.
    environment.insert("GIT_ALLOW_PROTOCOL", "");
    environment.insert("GIT_NO_LAZY_FETCH", "1");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    QProcess git;
    git.setProcessEnvironment(environment);
    git.start("git",
              QStringList{"-C", folder, "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null"} + arguments);
    git.write(input);
    git.closeWriteChannel();
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(50)) {
        if (task.isCancelled())
            git.kill();
    }
    task.throwIfCancelled();
    // For these, 1 means only that there are differences, or that nothing is ignored.
    const int worstSuccess = arguments.first() == "diff" || arguments.contains("check-ignore") ? 1 : 0;
    if (git.error() == QProcess::FailedToStart || git.exitStatus() != QProcess::NormalExit ||
        git.exitCode() > worstSuccess)
        return {std::nullopt, git.readAllStandardError()};
    return {git.readAllStandardOutput()};
}

} // namespace

std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const Task& task,
                                 const QByteArray& input)
{
    return ask(folder, arguments, task, input).output;
}

QString whyGitRefuses(const QString& folder, const Task& task)
{
    const QString complaint = liesInCheckout(folder)
                                  ? QString::fromLocal8Bit(ask(folder, {"rev-parse", "--git-dir"}, task, {}).complaint)
                                  : QString();
    return complaint.isEmpty() ? QString()
                               : Tr::tr("Git will not open %1. It says: %2").arg(folder, complaint.simplified());
}

bool liesInCheckout(const QString& projectFolder)
{
    for (QString folder = QFileInfo(projectFolder).canonicalFilePath(); !folder.isEmpty(); folder = folderOf(folder)) {
        if (QFile::exists(folder + "/.git"))
            return true;
    }
    return false;
}

} // namespace faultline
