#pragma once

#include <QProcess>

namespace faultline {

/// A private folder in the cache that goes with this object, and also if Faultline is killed.
class ScratchFolder {
public:
    /// Throws an Error if it cannot be made.
    ScratchFolder();
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    /// With no links in it.
    const QString& path() const { return m_path; }

    /// Removes those that a crash of the whole machine has left.
    static void removeAbandoned();

private:
    QString m_path;
    int m_lock = -1;
    QProcess m_remover;
};

/// Removes a file, a link or a whole folder, even one whose permissions forbid it. It follows no link.
void removeTree(const QString& path);

} // namespace faultline
