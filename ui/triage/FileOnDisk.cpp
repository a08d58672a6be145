#include "triage/FileOnDisk.h"

#include "source/Encoding.h"
#include "source/SourceTree.h"
#include "support/Files.h"
#include "support/Folders.h"

namespace faultline {

FileOnDisk::FileOnDisk()
{
    // An editor saves in several steps.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &FileOnDisk::read);
}

void FileOnDisk::follow(const QString& absolutePath, const QByteArray& text)
{
    m_path = absolutePath;
    m_original = m_text = text;
    m_lines = {};
    m_job.cancel();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    read();
}

void FileOnDisk::read()
{
    if (m_path.isEmpty())
        return;
    // A file that is saved by replacing it drops out of the watch, and only its folder tells of that.
    m_watcher.addPaths({m_path, folderOf(m_path)});
    m_job.start(
        [path = m_path, original = m_original](const Task&) {
            const QByteArray text = sourceTextOf(readBytes(path, SourceTree::maxFileBytes));
            return std::pair(text, text == original ? LineMap() : LineMap(original, text));
        },
        [this](const std::pair<QByteArray, LineMap>& now) {
            if (now.first == m_text)
                return;
            std::tie(m_text, m_lines) = now;
            Q_EMIT changed();
        });
}

} // namespace faultline
