#include "platform/linux/Landlock.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QFile>
#include <QScopeGuard>

#include <cstring>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace faultline {
namespace {

// Debian 12's headers end at version 2 of Landlock.
struct Ruleset {
    quint64 fileAccess = 0;
    quint64 networkAccess = 0;
    quint64 scopes = 0;
};
constexpr int versionWithTruncate = 3;
constexpr quint64 truncateAccess = 1 << 14;
constexpr int versionWithScopes = 6;
constexpr quint64 signalScope = 1 << 1;

constexpr quint64 writeAccess = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REFER;

long version()
{
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

[[noreturn]] void fail(int code)
{
    throw Error(ErrorCode::NoSandbox,
                Tr::tr("The sandbox cannot be set up (%1).").arg(QString::fromLocal8Bit(std::strerror(code))));
}

void allow(int rules, const QString& path, quint64 access)
{
    const int file = ::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC);
    const landlock_path_beneath_attr rule{access, file};
    ::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    ::close(file);
}

/// The compiled filter, as nothing may be allocated between fork and exec.
QByteArray systemCallFilter(bool allowsNetwork)
{
    scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
    const auto release = qScopeGuard([&] { ::seccomp_release(filter); });
    const auto deny = [&](int call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        if (const int result =
                ::seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(call == SCMP_SYS(socket) ? ENETUNREACH : EACCES), call,
                                         conditions.size(), conditions.begin()))
            fail(-result);
    };
    // A ring would make its calls past the filter.
    deny(SCMP_SYS(io_uring_setup));
    // Netlink only lists the machine's own addresses.
    if (!allowsNetwork)
        deny(SCMP_SYS(socket), {{0, SCMP_CMP_NE, AF_NETLINK}});
    if (version() < versionWithTruncate) {
        deny(SCMP_SYS(truncate));
        deny(SCMP_SYS(open), {{1, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC}});
        deny(SCMP_SYS(openat), {{2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC}});
    }
    QFile program;
    if (!program.open(::memfd_create("filter", MFD_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle))
        fail(errno);
    if (const int result = ::seccomp_export_bpf(filter, program.handle()))
        fail(-result);
    ::lseek(program.handle(), 0, SEEK_SET);
    return program.readAll();
}

} // namespace

bool Landlock::isAvailable()
{
    // Version 1 forbids moving a file between folders, which builds do all the time.
    return version() >= 2;
}

Landlock::Landlock(const QStringList& writableFolders, bool allowsNetwork) : m_filter(systemCallFilter(allowsNetwork))
{
    const Ruleset ruleset{.fileAccess = writeAccess | (version() >= versionWithTruncate ? truncateAccess : 0),
                          .scopes = version() >= versionWithScopes ? signalScope : 0};
    m_rules = int(::syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0));
    if (m_rules < 0)
        fail(errno);
    for (const QString& folder : writableFolders)
        allow(m_rules, folder, ruleset.fileAccess);
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/full", "/dev/ptmx", "/dev/pts"})
        allow(m_rules, device, LANDLOCK_ACCESS_FS_WRITE_FILE);
}

Landlock::~Landlock()
{
    ::close(m_rules);
}

Launch Landlock::confine(Launch launch) const
{
    launch.beforeExec = [this] {
        const sock_fprog program{ushort(m_filter.size() / sizeof(sock_filter)),
                                 reinterpret_cast<sock_filter*>(const_cast<char*>(m_filter.constData()))};
        // The program must never run unconfined.
        if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::syscall(SYS_landlock_restrict_self, m_rules, 0) != 0 ||
            ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
            ::_exit(126);
    };
    return launch;
}

} // namespace faultline
