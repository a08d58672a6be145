#include "platform/RemoveTree.h"
#include "platform/linux/Sandboxes.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>

#include <cstring>
#include <sys/stat.h>
#include <unistd.h>

namespace faultline {
namespace {

/// An overlay would hide what is mounted there.
bool hasMountBelow(const QString& folder)
{
    QFile table("/proc/self/mounts");
    const QByteArray start = ' ' + QFile::encodeName(folder).replace(' ', "\\040") + '/';
    return table.open(QIODevice::ReadOnly) && std::ranges::any_of(table.readAll().split('\n'), [&](const auto& row) {
               return row.mid(row.indexOf(' ')).startsWith(start);
           });
}

/// Through an overlay an ordinary user cannot write over files of another owner or group, as a build would.
bool isSharedWithOthers(const QFileInfo& folder)
{
    return ::geteuid() != 0 && folder.isWritable() &&
           (folder.ownerId() != ::geteuid() || folder.groupId() != ::getegid());
}

/// Mounts throw-away layers on the project's own path and on the folders where tests tend to write. It copies nothing.
class OverlaySandbox : public ProjectSandbox {
public:
    OverlaySandbox(const QString& projectFolder, Bubblewrap bubblewrap)
        : ProjectSandbox(projectFolder), m_bubblewrap(std::move(bubblewrap))
    {
    }

    bool addLayers(const QList<ToolCache>& caches, const Task& task)
    {
        if (isSharedWithOthers(QFileInfo(original())) || !addLayer(original(), "written/project", task))
            return false;
        for (int number = 0; const QString& folder : QStringList{"/tmp", "/var/tmp", QDir::tempPath()}) {
            if (const QString name = "written/" + QString::number(++number); !addLayer(folder, name, task))
                addEmptyFolder(folder, name);
        }
        addLayer(QDir::homePath(), "written/home", task);
        // These outlast a reset, or every build would start cold.
        for (const ToolCache& cache : caches) {
            if (!addLayer(cache.folder, "caches/" + cache.variable, task))
                m_environment.insert(replaceCache(cache));
        }
        return true;
    }

    QString writtenPath(const QString& path) const override
    {
        QString written = path;
        for (const auto& [folder, layer] : m_layers.asKeyValueRange()) {
            if (isWithin(path, folder))
                written = upperOf(layer) + path.mid(folder.size());
        }
        return written;
    }

    void keepWritten() override
    {
        if (m_hasKept)
            return;
        m_hasKept = true;
        QDir().rmdir(privateFolder("kept"));
        QDir().rename(upperOf(m_layers[original()]), privateFolder({}) + "kept");
    }

    Launch confine(Launch launch) const override
    {
        QStringList mounts;
        // In order of their paths, a folder comes before those inside it.
        for (const QString& folder : m_layers.keys())
            mounts << mountOf(folder, m_layers[folder]);
        launch.environment.insert(m_environment);
        return m_bubblewrap.confine(std::move(launch), mounts + QStringList{"--bind", sharedFolder(), sharedFolder()});
    }

private:
    struct Layer {
        QString name;
        /// It hides the folder instead of showing what is in it.
        bool isEmpty = false;
    };

    QString upperOf(const Layer& layer) const { return privateFolder(layer.name + "/upper"); }

    QStringList mountOf(const QString& folder, const Layer& layer) const
    {
        if (layer.isEmpty)
            return {"--bind", upperOf(layer), folder};
        QStringList mount = {"--overlay-src", folder};
        if (folder == original())
            mount << "--overlay-src" << privateFolder("kept") << "--overlay-src" << privateFolder("changes");
        return mount << "--overlay" << upperOf(layer) << privateFolder(layer.name + "/work") << folder;
    }

    /// Gives whether the folder can now be written.
    bool addLayer(const QString& path, const QString& name, const Task& task)
    {
        const QString folder = QFileInfo(path).canonicalFilePath();
        if (!m_layers.isEmpty() && (m_layers.contains(folder) || isWithin(folder, original())))
            return true;
        if (folder.size() < 2 || hasMountBelow(folder) || !m_bubblewrap.canMount(mountOf(folder, {name}), task))
            return false;
        m_layers[folder] = {name};
        return true;
    }

    void addEmptyFolder(const QString& path, const QString& name)
    {
        // Faultline's helpers, in the cache, must stay in sight.
        const QString folder = QFileInfo(path).canonicalFilePath();
        if (isWithin(sharedFolder(), folder))
            m_environment.insert(replaceTemporaryFolder());
        else if (!folder.isEmpty())
            m_layers[folder] = {name, true};
    }

    QString reset(const Task&) override
    {
        removeTree(privateFolder("written"));
        removeTree(privateFolder("changes"));
        return privateFolder("changes");
    }

    void markDeleted(const QString& path) const override
    {
        // Device 0 is how a layer says that a file is gone.
        if (::mknod(QFile::encodeName(path).constData(), S_IFCHR, 0) != 0)
            throw cannotWrite(path, QString::fromLocal8Bit(strerror(errno)));
    }

    const Bubblewrap m_bubblewrap;
    QMap<QString, Layer> m_layers;
    QMap<QString, QString> m_environment;
    bool m_hasKept = false;
};

} // namespace

std::unique_ptr<ProjectSandbox> openOverlaySandbox(const SandboxRequest& request, const Bubblewrap& bubblewrap,
                                                   const Task& task)
{
    auto sandbox = std::make_unique<OverlaySandbox>(request.projectFolder, bubblewrap);
    return sandbox->addLayers(request.caches, task) ? std::move(sandbox) : nullptr;
}

} // namespace faultline
