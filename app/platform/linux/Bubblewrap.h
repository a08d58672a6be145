#pragma once

#include "platform/Process.h"

namespace faultline {

/// Starts programs with a read-only view of the machine, their own processes and, unless it is allowed, no network.
class Bubblewrap {
public:
    /// Tries it out.
    Bubblewrap(bool allowsNetwork, const Task& task);

    /// Why it cannot be used here; empty if it can.
    const QString& problem() const { return m_problem; }
    bool canMount(const QStringList& mounts, const Task& task) const;

    /// `mounts` are bubblewrap's own arguments, for what may be written.
    Launch confine(Launch launch, const QStringList& mounts) const;

private:
    ProcessResult tryOut(const QStringList& mounts, const Task& task) const;

    QStringList m_command;
    /// A socket in a read-only folder can still be connected to, so each is covered.
    QStringList m_sockets;
    QString m_problem;
};

} // namespace faultline
