#include "platform/Process.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QThread>
#include <QUuid>

#include <span>
#include <sys/prctl.h>
#include <unistd.h>
#include <wordexp.h>

namespace faultline {
namespace {

constexpr qsizetype keptCharacters = 2 << 20;
constexpr int graceMilliseconds = 3000;

/// A process's descendants, found by its session and, for those that left it, by a mark in their environment.
class Tree {
public:
    Tree(pid_t root, const QString& mark) : m_root(root), m_mark(mark.toLatin1()) {}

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
    process.setStandardInputFile(QProcess::nullDevice());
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
    if (!process.waitForStarted(-1))
        return {.output = process.errorString()};

    const Tree tree(pid_t(process.processId()), mark);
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
        task.throwIfCancelled();
        return !isOver;
    };
    const QDeadlineTimer deadline =
        launch.seconds ? QDeadlineTimer(std::chrono::seconds(launch.seconds)) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (!ended.timedOut && wait())
        ended.timedOut = deadline.hasExpired() || (launch.isOverdue && launch.isOverdue());
    if (ended.timedOut) {
        tree.send(launch.stopSignal);
        for (const QDeadlineTimer grace(graceMilliseconds); !grace.hasExpired() && (wait() || !tree.members().empty());)
            QThread::msleep(10);
    }
    if (process.state() == QProcess::NotRunning)
        ended.status = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
    return ended;
}

QStringList splitCommand(const QString& command)
{
    wordexp_t expansion;
    if (::wordexp(command.trimmed().toUtf8().constData(), &expansion, WRDE_NOCMD) != 0)
        throw Error(
            ErrorCode::BadRequest,
            Tr::tr("The command has an open quote, or something that only a shell understands: %1").arg(command));
    QStringList words;
    for (const char* word : std::span(expansion.we_wordv, expansion.we_wordc))
        words << QString::fromUtf8(word);
    ::wordfree(&expansion);
    return words;
}

ParsedCommand parseCommand(const QString& command)
{
    static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
    ParsedCommand parsed{.words = splitCommand(command)};
    for (QStringList& words = parsed.words; !words.isEmpty() && assignment.match(words[0]).hasMatch();
         words.removeFirst())
        parsed.variables.insert(words[0].section('=', 0, 0), words[0].section('=', 1));
    return parsed;
}

QString joinCommand(const QStringList& words)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

} // namespace faultline
