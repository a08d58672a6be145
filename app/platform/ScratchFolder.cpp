#include "platform/ScratchFolder.h"

#include "support/Application.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QTemporaryDir>

#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <unistd.h>

namespace faultline {
namespace {

namespace fs = std::filesystem;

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

void removeBelow(const fs::path& path)
{
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path, ignored))) {
        fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, ignored);
        for (fs::directory_iterator entry(path, ignored), end; entry != end; entry.increment(ignored))
            removeBelow(entry->path());
    }
    fs::remove(path, ignored);
}

} // namespace

ScratchFolder::ScratchFolder()
{
    QDir().mkpath(scratchRoot());
    QTemporaryDir folder(scratchRoot() + "/run-XXXXXX");
    if (!folder.isValid())
        throw cannotWrite(scratchRoot(), folder.errorString());
    folder.setAutoRemove(false);
    m_path = QFileInfo(folder.path()).canonicalFilePath();
    m_lock = lockFolder(m_path);
    m_remover.setStandardErrorFile(QProcess::nullDevice());
    // In a session of its own, Ctrl+C does not reach it.
    m_remover.setChildProcessModifier([] { ::setsid(); });
    m_remover.start("/bin/sh", {"-c", removerScript, m_path});
    m_remover.waitForStarted(-1);
}

ScratchFolder::~ScratchFolder()
{
    removeTree(m_path);
    m_remover.kill();
    m_remover.waitForFinished();
    ::close(m_lock);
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

void removeTree(const QString& path)
{
    removeBelow(QFile::encodeName(path).toStdString());
}

} // namespace faultline
