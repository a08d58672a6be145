#include "platform/ProjectCopy.h"
#include "platform/linux/Landlock.h"
#include "platform/linux/Sandboxes.h"
#include "platform/linux/Supervisor.h"
#include "support/Application.h"
#include "support/Folders.h"

namespace faultline {
namespace {

/// For machines and folders that allow no overlay. Bubblewrap shows the copy at the project's own path.
class CopySandbox : public ProjectSandbox {
public:
    CopySandbox(const SandboxRequest& request, std::optional<Bubblewrap> bubblewrap)
        : ProjectSandbox(request.projectFolder), m_bubblewrap(std::move(bubblewrap))
    {
        const QString copy = privateFolder("copy") + '/' + fileNameOf(original());
        m_copy = m_bubblewrap ? ProjectCopy{original(), copy, privateFolder("original"), original()}
                              : ProjectCopy{original(), copy, original(), copy};
        if (request.choices.isOff)
            return;
        m_environment = replaceTemporaryFolder();
        for (const ToolCache& cache : request.caches)
            m_environment.insert(replaceCache(cache));
        if (!m_bubblewrap)
            m_landlock.emplace(QStringList{privateFolder("copy"), sharedFolder()}, request.choices.allowsNetwork);
    }

    QString projectFolder() const override { return m_copy.copySeenAt; }

    QString writtenPath(const QString& path) const override
    {
        return isWithin(path, projectFolder()) && !path.startsWith(sharedFolder())
                   ? m_copy.copy + path.mid(projectFolder().size())
                   : path;
    }

    Launch confine(Launch launch) const override
    {
        launch.environment.insert(m_environment);
        if (m_bubblewrap)
            return m_bubblewrap->confine(std::move(launch), mounts());
        return supervised(m_landlock ? m_landlock->confine(launch) : launch);
    }

private:
    QStringList mounts() const
    {
        QStringList mounts = {"--bind", m_copy.copy, original()};
        // The copy leaves out the cache, which some keep inside the project.
        if (cacheFolder().startsWith(original() + '/'))
            mounts << "--ro-bind" << cacheFolder() << cacheFolder();
        return mounts << "--ro-bind" << original() << m_copy.originalSeenAt << "--bind" << sharedFolder()
                      << sharedFolder();
    }

    QString reset(const Task& task) override
    {
        m_copy.refresh(task);
        return m_copy.copy;
    }

    const std::optional<Bubblewrap> m_bubblewrap;
    std::optional<Landlock> m_landlock;
    ProjectCopy m_copy;
    QMap<QString, QString> m_environment;
};

} // namespace

std::unique_ptr<ProjectSandbox> openCopySandbox(const SandboxRequest& request, std::optional<Bubblewrap> bubblewrap)
{
    return std::make_unique<CopySandbox>(request, std::move(bubblewrap));
}

} // namespace faultline
