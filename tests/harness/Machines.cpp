#include "harness/Machines.h"

#include "platform/linux/Bubblewrap.h"
#include "platform/linux/Landlock.h"

#include <QStandardPaths>
#include <QtEndian>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace faultline {
namespace {

/// As a container's filter does.
void forbidLandlock()
{
    std::array<sock_filter, 4> steps = {{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog program{steps.size(), steps.data()};
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

QByteArray standInForBubblewrap(Machine machine)
{
    if (machine != Machine::OldBubblewrap)
        return "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1\n";
    return "#!/bin/sh\ncase \"$*\" in *--overlay*) echo 'bwrap: Unknown option' >&2; exit 1;; esac\nexec " +
           QStandardPaths::findExecutable("bwrap").toUtf8() + " \"$@\"\n";
}

} // namespace

bool canBe(Machine machine)
{
    static const bool hasNamespaces = Bubblewrap(false, Task()).problem().isEmpty();
    return machine == Machine::NoSandbox ||
           (machine == Machine::NoNamespaces ? Landlock::isAvailable() : hasNamespaces);
}

bool hasAnySandbox()
{
    return canBe(Machine::Usual) || canBe(Machine::NoNamespaces);
}

void startCli(QProcess& process, const Sandbox& box, const QStringList& arguments, Machine machine,
              const QStringList& prefix)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (machine != Machine::Usual) {
        QFile::setPermissions(box.write("bin/bwrap", standInForBubblewrap(machine)), QFile::Permissions(0x7755));
        environment.insert("PATH", box.path("bin") + ':' + environment.value("PATH"));
    }
    if (machine == Machine::NoSandbox)
        process.setChildProcessModifier(forbidLandlock);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QFile::exists(box.path("p")) ? box.path("p") : box.path());
    const QStringList words = prefix + QStringList{FAULTLINE_CLI} + arguments;
    process.start(words.first(), words.mid(1));
}

CliRun runCliProcess(const Sandbox& box, const QStringList& arguments, Machine machine, const QStringList& prefix)
{
    QProcess process;
    startCli(process, box, arguments, machine, prefix);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

void writeProject(const Sandbox& box, const QString& files)
{
    for (const QString& file : files.split("=== ").mid(1))
        box.write("p/" + file.section('\n', 0, 0), file.section('\n', 1).toUtf8());
}

bool commitShopAndItsFix(const Sandbox& box, const QString& messageStart)
{
    const auto commitRate = [&](const QString& rate) {
        writeProject(box, "=== shop.py\ndef fee(n):\n    return n * " + rate +
                              "\n=== test_shop.py\nimport shop\ndef test_fee(): assert shop.fee(1) == " + rate + '\n');
        return box.commit("p", messageStart + rate);
    };
    return commitRate("2") && commitRate("3");
}

QByteArray unpacked(const QByteArray& bytes)
{
    QByteArray all = bytes;
    // Each zlib stream starts with 0x78, and qCompress puts its size before that.
    for (qsizetype start = bytes.indexOf('\x78', 4); start >= 0; start = bytes.indexOf('\x78', start + 1)) {
        if (bytes[start - 4] == 0 && qFromBigEndian<quint16>(bytes.mid(start, 2).append('\0').constData()) % 31 == 0)
            all += qUncompress(bytes.mid(start - 4));
    }
    return all.replace('\0', "");
}

} // namespace faultline
