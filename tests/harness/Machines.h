#pragma once

#include "harness/Sandbox.h"

#include <QProcess>
#include <QTest>

namespace faultline {

/// What a machine allows. Each but the first is made by taking something away from this one.
enum class Machine { Usual, OldBubblewrap, NoNamespaces, NoSandbox };

/// Whether this machine, or one made of it, has the sandbox that it should.
bool canBe(Machine machine);
bool hasAnySandbox();

/// The real faultline-cli, as a process in the sandbox's folder "p" if there is one. `prefix` is a command that starts
/// it.
void startCli(QProcess& process, const Sandbox& box, const QStringList& arguments, Machine machine = Machine::Usual,
              const QStringList& prefix = {});
CliRun runCliProcess(const Sandbox& box, const QStringList& arguments, Machine machine = Machine::Usual,
                     const QStringList& prefix = {});

/// Writes files into "p". Each starts with a line such as "=== src/a.py".
void writeProject(const Sandbox& box, const QString& files);
/// Two commits in "p", of which the second mends `fee`. Each message is `messageStart` and the rate: 2, then 3.
bool commitShopAndItsFix(const Sandbox& box, const QString& messageStart);

/// A file's bytes, and those of everything compressed in it, with UTF-16 made searchable.
QByteArray unpacked(const QByteArray& bytes);

} // namespace faultline

Q_DECLARE_METATYPE(faultline::Machine)

#define NEEDS_SANDBOX()                                                                                                \
    if (!hasAnySandbox())                                                                                              \
    QSKIP("This machine allows neither namespaces nor Landlock")

#define NEEDS_MACHINE(machine)                                                                                         \
    if (!canBe(machine))                                                                                               \
    QSKIP("This machine forbids the kind of sandbox that this needs")
