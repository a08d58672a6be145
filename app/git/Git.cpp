#include "git/Git.h"

#include <QProcess>

namespace faultline {

std::optional<QByteArray> runGit(const QString& folder, const QStringList& arguments, const Task& task,
                                 const QByteArray& input)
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
    git.setStandardErrorFile(QProcess::nullDevice());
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
        return std::nullopt;
    return git.readAllStandardOutput();
}

} // namespace faultline
