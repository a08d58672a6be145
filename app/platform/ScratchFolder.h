#pragma once

#include <QString>

#include <memory>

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
    /// Marks the folder as in use, and removes it if Faultline is killed.
    class Guard;

    QString m_path;
    std::unique_ptr<Guard> m_guard;
};

} // namespace faultline
