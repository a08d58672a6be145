#include "git/GitProcess.h"

#include "platform/Bundle.h"
#include "support/Logging.h"
#include "support/Tr.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>

namespace faultline {
namespace {

QProcessEnvironment environmentForGit()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_DIFF_OPTS"})
        environment.remove(name);
    // A partial clone would otherwise fetch missing objects, with whatever command its settings name.
    environment.insert("GIT_ALLOW_PROTOCOL", "");
    environment.insert("GIT_NO_LAZY_FETCH", "1");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    return environment;
}

/// The archive brings one, as nothing can be handed on until git has said what it ignores.
QString gitProgram()
{
    const QString bundled = bundledPath("libexec/faultline/git");
    return bundled.isEmpty() || !QStandardPaths::findExecutable("git").isEmpty() ? "git" : bundled;
}

} // namespace

Error GitResult::failure() const
{
    const QString words = complaint.isEmpty() ? QString("exit %1").arg(exitCode) : complaint;
    return {ErrorCode::ToolFailed, Tr::tr("Git failed in %1. It says: %2").arg(folder, words)};
}

QByteArray GitResult::outputOrThrow() const
{
    if (exitCode != 0)
        throw failure();
    return output;
}

GitResult runGit(const QString& folder, const QStringList& arguments, const Task& task, const QByteArray& input)
{
    QProcess git;
    git.setProcessEnvironment(environmentForGit());
    git.start(gitProgram(),
              QStringList{"-C", folder, "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null"} + arguments);
    git.write(input);
    git.closeWriteChannel();
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(50)) {
        if (task.isCancelled())
            git.kill();
    }
    task.throwIfCancelled();
    if (git.error() == QProcess::FailedToStart)
        throw Error(ErrorCode::ToolMissing, Tr::tr("Git cannot be started. Is it installed?"));
    const int exitCode = git.exitStatus() == QProcess::NormalExit ? git.exitCode() : -1;
    qCDebug(logGit).noquote() << "git" << arguments.join(' ') << "in" << folder << "exited with" << exitCode;
    return {folder, exitCode, git.readAllStandardOutput(),
            QString::fromLocal8Bit(git.readAllStandardError()).simplified()};
}

QStringList pathsInListing(const QByteArray& listing)
{
    QStringList paths;
    for (const QByteArray& path : listing.split('\0')) {
        if (!path.isEmpty())
            paths << QFile::decodeName(path);
    }
    return paths;
}

} // namespace faultline
