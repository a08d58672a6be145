#pragma once

#include "platform/Process.h"

namespace faultline {

/// Confines programs where namespaces are forbidden. Landlock keeps them from writing outside some folders, and a
/// seccomp filter from opening sockets: with no network of their own, even loopback would lead to the user's servers.
class Landlock {
public:
    static bool isAvailable();

    /// Throws an Error if the rules cannot be made.
    Landlock(const QStringList& writableFolders, bool allowsNetwork);
    ~Landlock();
    Q_DISABLE_COPY_MOVE(Landlock)

    Launch confine(Launch launch) const;

private:
    QByteArray m_filter;
    int m_rules = -1;
};

} // namespace faultline
