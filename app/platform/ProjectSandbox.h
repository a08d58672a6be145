#pragma once

#include "platform/Process.h"
#include "platform/ScratchFolder.h"

#include <QDateTime>

#include <optional>

namespace faultline {

/// What the user has chosen to do without. By default that is nothing.
struct SandboxChoices {
    bool isOff = false;
    bool allowsNetwork = false;
};

/// A folder outside the project that a build tool must be able to write to.
struct ToolCache {
    /// The variable that moves it.
    QString variable;
    QString folder;
    /// Where it cannot be layered, the tool gets an empty one, with links to these of its entries.
    QStringList settings;
    /// The variables that the tool then gets too, such as one that lets it read the real folder.
    QMap<QString, QString> standInVariables;
};

struct SandboxRequest {
    /// Absolute, with no links in it.
    QString projectFolder;
    SandboxChoices choices;
    QList<ToolCache> caches;
    bool mayLayer = true;
};

/// The new contents of files, by their paths in the project. A file with none is deleted.
using FileContents = QMap<QString, std::optional<QByteArray>>;

/// Shows programs a project with some files changed. Whatever they write is thrown away.
class ProjectSandbox {
public:
    /// The best kind that this machine allows. Throws an Error with the cause and the cure if there is none.
    static std::unique_ptr<ProjectSandbox> open(const SandboxRequest& request, const Task& task);
    virtual ~ProjectSandbox() = default;

    /// Where programs find the project.
    virtual QString projectFolder() const { return m_original; }
    /// Both Faultline and the programs can write here, and `show` leaves it alone.
    QString sharedFolder() const { return m_scratch.path() + "/shared"; }
    /// Where Faultline finds what a program has written to this absolute path.
    virtual QString writtenPath(const QString& path) const = 0;

    /// Forgets what programs have written, and shows them these changes in place of any from before.
    /// Throws an Error for a path that leads out of the project.
    void show(const FileContents& changes, const Task& task);
    /// The files that programs may see otherwise than they are on disk.
    FileContents shown() const;
    /// What programs have written to the project so far, such as a build, may stay for good.
    virtual void keepWritten() {}
    virtual Launch confine(Launch launch) const = 0;

protected:
    explicit ProjectSandbox(QString original);

    const QString& original() const { return m_original; }
    /// Made if need be.
    QString privateFolder(const QString& name) const;
    /// For what cannot be layered: each gives the variables that lead programs to a stand-in in the shared folder.
    QMap<QString, QString> replaceCache(const ToolCache& cache) const;
    QMap<QString, QString> replaceTemporaryFolder() const;

    /// Takes back all changes and writes, and gives the folder that is to receive the next changes.
    virtual QString reset(const Task& task) = 0;
    /// Nothing is at `path`, and its folder exists.
    virtual void markDeleted(const QString&) const {}

private:
    struct Change {
        std::optional<QByteArray> content;
        QDateTime time;
    };

    void checkPath(const QString& path) const;
    void place(const QString& root, const QString& path, const Change& change) const;

    const QString m_original;
    ScratchFolder m_scratch;
    /// Every file that has ever been changed, as a build notices a change back only by its new time.
    QMap<QString, Change> m_changes;
};

} // namespace faultline
