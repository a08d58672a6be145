#include "platform/Process.h"

#include "platform/Shell.h"
#include "support/Logging.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QThread>
#include <QUuid>

#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <unistd.h>

namespace faultline {
namespace {

constexpr qsizetype keptCharacters = 2 << 20;
constexpr int graceMilliseconds = 3000;
/// A shell adds this to the number of the signal that killed a program.
constexpr int statusBeforeSignals = 128;

/// The helpers in resources/collectors, and the supervisor, catch these very signals.
int signalFor(StopRequest request)
{
    switch (request) {
    case StopRequest::Quit:
        return SIGTERM;
    case StopRequest::Interrupt:
        return SIGINT;
    case StopRequest::WriteStack:
        return SIGUSR2;
    case StopRequest::SaveCoverage:
        return SIGXCPU;
    case StopRequest::Kill:
        break;
    }
    return SIGKILL;
}

/// A process's descendants, found by its session and, for those that left it, by a mark in their environment.
class ProcessTree {
public:
    ProcessTree(pid_t root, const QString& mark) : m_root(root), m_mark(mark.toLatin1()) {}

    std::vector<pid_t> members() const
    {
        QMultiHash<pid_t, pid_t> children;
        std::vector<pid_t> found;
        for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
            // After the name come the state, the parent, the group and the session.
            const QByteArray stat = contentOf(entry + "/stat");
            const QList<QByteArray> fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
            if (fields.size() < 4 || fields[0] == "Z")
                continue;
            if (fields[3].toInt() == m_root || contentOf(entry + "/environ").contains(m_mark))
                found.push_back(entry.toInt());
            else
                children.insert(fields[1].toInt(), entry.toInt());
        }
        for (size_t index = 0; index < found.size(); ++index) {
            for (const pid_t child : children.values(found[index]))
                found.push_back(child);
        }
        return found;
    }

    /// Gives whether there was anything to send it to.
    bool send(int signal) const
    {
        const std::vector<pid_t> processes = members();
        for (const pid_t process : processes) {
            // The sandbox would end at once, and take the others with it.
            if (signal == SIGKILL || contentOf(QString::number(process) + "/comm") != "bwrap\n")
                ::kill(process, signal);
        }
        return !processes.empty();
    }

    /// Again and again, as some may be forking.
    void kill() const
    {
        for (int round = 0; round < 50 && send(SIGKILL); ++round)
            QThread::msleep(10);
    }

private:
    static QByteArray contentOf(const QString& path)
    {
        QFile file("/proc/" + path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    pid_t m_root;
    QByteArray m_mark;
};

void configure(QProcess& process, const Launch& launch, const QString& mark)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : launch.environment.asKeyValueRange())
        environment.insert(name, value);
    environment.insert(mark, "1");
    environment.insert("PWD", QDir(launch.folder).absolutePath());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(launch.folder);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice() : launch.inputFile);
    if (launch.outputFile.isEmpty()) {
        process.setProcessChannelMode(QProcess::MergedChannels);
    } else {
        process.setStandardOutputFile(launch.outputFile);
        process.setReadChannel(QProcess::StandardError);
    }
    process.setChildProcessModifier([&launch] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (launch.beforeExec)
            launch.beforeExec();
    });
}

} // namespace

ProcessResult runProcess(const Launch& launch, const Task& task)
{
    task.throwIfCancelled();
    const QString mark = "FAULTLINE_PROCESS_" + QUuid::createUuid().toString(QUuid::Id128);
    QProcess process;
    configure(process, launch, mark);
    // QProcess would look for a relative program from our folder, and in our own path.
    const QString program = launch.command.value(0);
    const QString found =
        program.contains('/')
            ? QDir(launch.folder).absoluteFilePath(program)
            : QStandardPaths::findExecutable(program, process.processEnvironment().value("PATH").split(':'));
    const QStringList words = launch.wrapper + QStringList{found} + launch.command.mid(1);
    process.start(found.isEmpty() ? found : words.first(), words.mid(1));
    if (!process.waitForStarted(-1)) {
        qCDebug(logProcesses).noquote() << "cannot start" << joinCommand(launch.command) << '-'
                                        << process.errorString();
        return {.output = process.errorString()};
    }
    const auto id = pid_t(process.processId());
    qCDebug(logProcesses).noquote() << "process" << id << "started in" << launch.folder << '-'
                                    << joinCommand(launch.command);

    const ProcessTree tree(id, mark);
    const auto endAll = qScopeGuard([&] {
        tree.kill();
        process.waitForFinished(1000);
    });
    ProcessResult ended{.wasStarted = true};
    QStringDecoder decode(QStringConverter::Utf8);
    const auto wait = [&] {
        const bool isOver = process.state() == QProcess::NotRunning || process.waitForFinished(50);
        const QString text = decode(process.readAll());
        ended.output += text;
        if (ended.output.size() > 3 * keptCharacters)
            ended.output.replace(keptCharacters, ended.output.size() - 2 * keptCharacters, "\n[…]\n");
        if (launch.onOutput && !text.isEmpty())
            launch.onOutput(text);
        if (task.isCancelled()) {
            qCDebug(logProcesses) << "process" << id << "cancelled";
            throw Cancelled();
        }
        return !isOver;
    };
    const QDeadlineTimer deadline =
        launch.seconds ? QDeadlineTimer(std::chrono::seconds(launch.seconds)) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (!ended.timedOut && wait())
        ended.timedOut = deadline.hasExpired() || (launch.isOverdue && launch.isOverdue());
    if (ended.timedOut) {
        tree.send(signalFor(launch.stopRequest));
        for (const QDeadlineTimer grace(graceMilliseconds); !grace.hasExpired() && (wait() || !tree.members().empty());)
            QThread::msleep(10);
    }
    if (process.state() == QProcess::NotRunning)
        ended.status = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? statusBeforeSignals : 0);
    qCDebug(logProcesses).noquote() << "process" << id << (ended.timedOut ? "timed out," : "ended,") << "status"
                                    << ended.status;
    return ended;
}

bool ProcessResult::crashed() const
{
    return status > statusBeforeSignals;
}

QString describeEnd(const ProcessResult& ended)
{
    const int signal = ended.status - statusBeforeSignals;
    const char* name = ended.crashed() ? ::sigabbrev_np(signal) : nullptr;
    if (!name)
        return QString("The test's process ended with status %1.").arg(ended.status);
    return QString("The test's process received signal SIG%1, %2.").arg(name, ::sigdescr_np(signal));
}

QString describeCrash(int cause)
{
    return describeEnd({.status = statusBeforeSignals + cause});
}

void killWhenFaultlineEnds(QProcess& process)
{
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

} // namespace faultline
