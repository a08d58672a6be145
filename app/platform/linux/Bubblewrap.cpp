#include "platform/linux/Bubblewrap.h"

#include "platform/Bundle.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QStandardPaths>

#include <sys/stat.h>
#include <unistd.h>

namespace faultline {
namespace {

bool isSocket(const QString& path)
{
    struct stat status {};
    return ::lstat(QFile::encodeName(path).constData(), &status) == 0 && S_ISSOCK(status.st_mode);
}

/// Those that the kernel lists and, as it omits any that a container was handed, those near the top of /run.
QStringList socketsOfMachine()
{
    QStringList paths;
    if (QFile table("/proc/net/unix"); table.open(QIODevice::ReadOnly)) {
        for (const QByteArray& row : table.readAll().split('\n')) {
            if (const qsizetype start = row.indexOf(" /"); start >= 0)
                paths << QFile::decodeName(row.mid(start + 1));
        }
    }
    const QStringList below = QDir("/run").entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    for (const QString& folder : QStringList{"."} + below) {
        for (const QString& name : QDir("/run/" + folder).entryList(QDir::System))
            paths << "/run/" + folder + '/' + name;
    }
    paths.removeDuplicates();
    QStringList sockets;
    for (const QString& path : std::as_const(paths)) {
        if (const QString real = QFileInfo(path).canonicalFilePath(); isSocket(real) && !real.startsWith("/dev/"))
            sockets << real;
    }
    sockets.removeDuplicates();
    return sockets;
}

} // namespace

Bubblewrap::Bubblewrap(bool allowsNetwork, const Task& task)
{
    // The system's own comes first, as it may be the only one that is allowed to make namespaces.
    QString program = QStandardPaths::findExecutable("bwrap");
    if (program.isEmpty())
        program = bundledPath("libexec/faultline/bwrap");
    if (program.isEmpty()) {
        m_problem = Tr::tr("bubblewrap is not installed");
        return;
    }
    m_command = QStringList{program, "--die-with-parent", "--unshare-pid", "--unshare-ipc", "--ro-bind", "/", "/"};
    m_command << QStringList{"--dev", "/dev", "--proc", "/proc"};
    if (!allowsNetwork)
        m_command << "--unshare-net";
    // Root keeps the rights over files that its tests count on, and loses those that could undo the sandbox.
    const bool isRoot = ::geteuid() == 0;
    if (isRoot) {
        m_command << QStringList{"--cap-drop", "ALL"};
        for (const char* right : {"CAP_DAC_OVERRIDE", "CAP_FOWNER", "CAP_CHOWN"})
            m_command << "--cap-add" << right;
    }
    ProcessResult ended = tryOut({}, task);
    if (!ended.succeeded() && isRoot) {
        m_command << "--unshare-user";
        ended = tryOut({}, task);
    }
    if (!ended.succeeded())
        m_problem = Tr::tr("bubblewrap cannot start (%1)").arg(elided(ended.output, 200));
    else if (!allowsNetwork)
        m_sockets = socketsOfMachine();
}

ProcessResult Bubblewrap::tryOut(const QStringList& mounts, const Task& task) const
{
    return runProcess({.command = m_command + mounts + QStringList{"/bin/sh", "-c", ":"}, .folder = "/"}, task);
}

bool Bubblewrap::canMount(const QStringList& mounts, const Task& task) const
{
    return tryOut(mounts, task).succeeded();
}

Launch Bubblewrap::confine(Launch launch, const QStringList& mounts) const
{
    launch.wrapper = m_command;
    for (const QString& socket : m_sockets) {
        if (isSocket(socket))
            launch.wrapper << QStringList{"--ro-bind", "/dev/null", socket};
    }
    launch.wrapper << mounts << QStringList{"--chdir", launch.folder, "--"};
    return launch;
}

} // namespace faultline
