#pragma once

#include "memory/SolvedRecord.h"
#include "source/OutgoingFiles.h"

namespace faultline {

/// A project's solved bugs: the user's own in their data folder, and those shared in .faultline/solved as a Markdown
/// file and a pack each. Any thread may use it. Every failure is an Error that names a file.
class SolvedStore {
public:
    explicit SolvedStore(const QString& projectFolder);

    /// In order of ids. What cannot be read is added to `problems`.
    QList<SolvedRecord> list(QStringList& problems) const;
    std::shared_ptr<const Bug> open(const SolvedRecord& record, const Task& task) const;
    QHash<QString, QByteArray> sourceOf(const SolvedRecord& record) const;

    /// Keeps it as the user's own, in place of the one with its id. A shared one stays as it is in the project, and
    /// this one stands in for it until that changes.
    void save(const SolvedRecord& record, const QByteArray& pack) const;
    bool hasSharedCopy(const SolvedRecord& record) const;
    /// What `share` would write of its source.
    OutgoingFiles filesToShare(const SolvedRecord& record, const Task& task) const;
    /// Writes it into the project, without any text of files that git ignores.
    void share(SolvedRecord record, const Task& task) const;
    /// The same as a step of work that has asked about ignored files already.
    void share(SolvedRecord record, const IgnoreRules& rules, const Task& task) const;
    void remove(const SolvedRecord& record) const;

    /// Changes whenever `list` might.
    QByteArray stamp() const;

private:
    QString sharedPath(const SolvedRecord& record, const char* extension) const;
    QByteArray packOf(const SolvedRecord& record) const;

    QString m_folder;
};

} // namespace faultline
