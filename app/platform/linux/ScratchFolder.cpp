#include "platform/ScratchFolder.h"

#include "platform/RemoveTree.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QProcess>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace faultline {
namespace {

/// Its input ends when Faultline does. The second try is for programs that were still writing.
constexpr auto removerScript = R"(read -r _; for _ in 1 2; do chmod -R u+rwX "$0"; rm -rf "$0" && exit; sleep 1; done)";

QString scratchRoot()
{
    return cacheFolder() + "/scratch";
}

/// The descriptor that holds the lock, or -1 if another has it.
int lockFolder(const QString& path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (::flock(folder, LOCK_EX | LOCK_NB) == 0)
        return folder;
    ::close(folder);
    return -1;
}

} // namespace

class ScratchFolder::Guard {
public:
    explicit Guard(const QString& path) : m_lock(lockFolder(path))
    {
        m_remover.setStandardErrorFile(QProcess::nullDevice());
        // In a session of its own, Ctrl+C does not reach it.
        m_remover.setChildProcessModifier([] { ::setsid(); });
        m_remover.start("/bin/sh", {"-c", removerScript, path});
        m_remover.waitForStarted(-1);
    }

    ~Guard()
    {
        m_remover.kill();
        m_remover.waitForFinished();
        ::close(m_lock);
    }

    Q_DISABLE_COPY_MOVE(Guard)

private:
    const int m_lock;
    QProcess m_remover;
};

ScratchFolder::ScratchFolder()
{
    QDir().mkpath(scratchRoot());
    QTemporaryDir folder(scratchRoot() + "/run-XXXXXX");
    if (!folder.isValid())
        throw cannotWrite(scratchRoot(), folder.errorString());
    folder.setAutoRemove(false);
    m_path = QFileInfo(folder.path()).canonicalFilePath();
    m_guard = std::make_unique<Guard>(m_path);
}

ScratchFolder::~ScratchFolder()
{
    removeTree(m_path);
}

void ScratchFolder::removeAbandoned()
{
    // A new one is not locked at once.
    const QDateTime latest = QDateTime::currentDateTime().addSecs(-60);
    for (const QFileInfo& folder : QDir(scratchRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const int lock = folder.lastModified() < latest ? lockFolder(folder.filePath()) : -1; lock >= 0) {
            removeTree(folder.filePath());
            ::close(lock);
        }
    }
}

} // namespace faultline
