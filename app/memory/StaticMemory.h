#pragma once

#include "memory/Summary.h"

namespace faultline {

/// A project's summaries. Those that users edit are files in its .faultline folder and always win. Those that a
/// model wrote are in the user's data folder under the hash of the source, so they serve every checkout that has
/// that source, and no other. Any thread may use it. A class with no file stands for the project.
class StaticMemory {
public:
    /// `sources` must outlive it.
    explicit StaticMemory(const SourceIndex& sources);

    const SourceIndex& sources() const { return m_sources; }
    /// The best there is of each.
    std::vector<Summary> summariesOf(const std::vector<ClassRef>& subjects, const Task& task) const;
    Summary summaryOf(ClassRef subject) const { return summariesOf({subject}, Task()).front(); }
    /// The edited summaries that could not be read, each with its file, line and cause.
    const QStringList& problems() const { return m_problems; }

    // Each throws an Error if it cannot write.
    void keepModels(ClassRef subject, const Summary& summary) const;
    void saveEdited(ClassRef subject, const Summary& summary);
    void removeEdited(ClassRef subject);

private:
    struct Edited {
        QString path;
        Summary summary;
    };

    QString storeKey(ClassRef subject, const QString& sourceHash) const;

    const SourceIndex& m_sources;
    QHash<QString, Edited> m_edited;
    QStringList m_problems;
};

} // namespace faultline
