#include "collect/Run.h"

#include "collect/Diagnosis.h"
#include "collect/ReportWriter.h"
#include "platform/Caches.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QScopedValueRollback>

#include <cstring>

namespace faultline {
namespace {

constexpr qint64 maxLogBytes = 64 << 20;

} // namespace

Run::Run(const Plan& plan, const QString& outputFolder, const Watcher& watcher, const Task& task)
    : Run(plan, outputFolder, watcher, nullptr, task)
{
}

Run::Run(const Plan& plan, const ProjectSandbox& sandbox, const Task& task)
    : Run(plan, sandbox.sharedFolder() + "/reports", {}, &sandbox, task)
{
}

Run::Run(const Plan& plan, const QString& outputFolder, const Watcher& watcher, const ProjectSandbox* sandbox,
         const Task& task)
    : m_plan(plan), m_watcher(watcher), m_task(task), m_sandbox(sandbox),
      m_ownFolder(sandbox ? std::optional<ScratchFolder>() : std::optional<ScratchFolder>(std::in_place)),
      m_outputFolder(QDir(outputFolder).absolutePath()), m_layout(plan.projectFolder, task),
      // Only coverage is matched to the source, and listing a large project takes long.
      m_sources(plan.needsCoverage ? m_layout.folder : m_outputFolder, task, {}, rememberedPaths(m_layout.folder)),
      m_harvest(m_sources), m_scratch((sandbox ? sandbox->sharedFolder() : m_ownFolder->path()) + "/run-XXXXXX"),
      m_log(m_outputFolder + '/' + outputName(plan, "collect", ".log"))
{
    if (!m_scratch.isValid())
        throw Error(Tr::tr("%1: it cannot be written (%2).").arg(cacheFolder(), m_scratch.errorString()));
    QDir().mkpath(m_outputFolder);
    if (!m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("%1: it cannot be written (%2).").arg(m_log.fileName(), m_log.errorString()));
}

QStringList Run::command()
{
    const ParsedCommand command = parseCommand(m_plan.command);
    if (command.words.isEmpty())
        throw Error(Tr::tr("The command is empty."));
    m_environment = command.variables;
    return command.words;
}

QString Run::variable(const QString& name) const
{
    return m_environment.value(name, qEnvironmentVariable(qPrintable(name)));
}

QString Run::newFolder()
{
    const QString folder = m_scratch.filePath(QString::number(++m_folders));
    QDir().mkpath(folder);
    return folder;
}

QString Run::projectCache() const
{
    return m_sandbox ? m_sandbox->sharedFolder() : makeCacheOfProject(m_layout.folder);
}

QString Run::writtenPath(const QString& path) const
{
    return m_sandbox ? m_sandbox->writtenPath(path) : path;
}

bool Run::isOffline() const
{
    return m_sandbox && !m_plan.sandbox.isOff && !m_plan.sandbox.allowsNetwork;
}

QString helpersFor(const QString& language)
{
    const QString bundled = ":/collectors/" + language;
    QMap<QString, QByteArray> contents;
    for (QDirIterator files(bundled, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents.insert(path, readBytes(path, 1 << 20));
    }
    const QString folder = cacheFolder() + "/helpers/" + language + '-' + fingerprintOf(contents.values().join());
    unpackResources(bundled, folder);
    return folder;
}

Ended Run::launchQuietly(Launch launch) const
{
    if (launch.folder.isEmpty())
        launch.folder = m_layout.folder;
    QMap<QString, QString> environment = m_environment;
    environment.insert(launch.environment);
    launch.environment = environment;
    const Ended ended = runProcess(m_sandbox && !m_isFetching ? m_sandbox->confine(launch) : launch, m_task);
    if (!ended.wasStarted)
        throw Error(missingProgram(launch.command.value(0)));
    return ended;
}

Ended Run::launch(Launch launch)
{
    log("$ " + joinCommand(launch.command).left(4000) + '\n');
    launch.onOutput = [this, own = launch.onOutput](const QString& text) {
        log(text);
        if (own)
            own(text);
    };
    return launchQuietly(std::move(launch));
}

Ended Run::launchOrFail(const QString& what, const Launch& launched)
{
    const Ended ended = launch(launched);
    if (!ended.succeeded())
        fail(what, launched.command, ended.output);
    return ended;
}

void Run::fail(const QString& what, const QStringList& command, const QString& output) const
{
    throw Error(what + '\n' + diagnose(command, output) + '\n' +
                Tr::tr("The whole log is in %1").arg(m_log.fileName()));
}

void Run::fetch(const QString& helper, const std::function<void()>& download)
{
    if (!m_plan.mayFetch)
        throw Error(whyNotFetched(helper));
    announce(Tr::tr("Downloading %1 into Faultline's cache").arg(helper));
    const QScopedValueRollback fetching(m_isFetching, true);
    download();
}

void Run::log(const QString& text)
{
    if (m_loggedBytes > maxLogBytes)
        return;
    QString shown = withoutControlCodes(text);
    if ((m_loggedBytes += shown.size()) > maxLogBytes)
        shown += '\n' + Tr::tr("The log ends here, at its limit of %1 MB.").arg(maxLogBytes >> 20) + '\n';
    m_log.write(shown.toUtf8());
    if (m_watcher.onLog)
        m_watcher.onLog(shown);
}

void Run::announce(const QString& activity)
{
    log("== " + activity + '\n');
    m_task.throwIfCancelled();
    if (m_watcher.onStep)
        m_watcher.onStep(activity);
}

void Run::showProgress(int done, int total)
{
    const int failed = m_harvest.failures();
    if (done > 0)
        m_task.report(total >= done
                          ? Tr::tr("%1 of %2 run · %3 failed").arg(grouped(done), grouped(total), grouped(failed))
                          : Tr::tr("%1 run · %2 failed").arg(grouped(done), grouped(failed)));
    if (m_watcher.onProgress)
        m_watcher.onProgress({done, total >= done ? total : 0, failed});
}

void Run::offerEarlyReports()
{
    if (!m_watcher.onEarlyReports || !m_nextOffer.hasExpired())
        return;
    QElapsedTimer spent;
    spent.start();
    const QString folder = newFolder();
    m_watcher.onEarlyReports(writeReports(m_harvest, m_harvest.evidence(), m_plan, folder, m_task));
    QDir(folder).removeRecursively();
    // Ranking must not eat the budget.
    m_nextOffer.setRemainingTime(std::max<qint64>(3000, 8 * spent.elapsed()));
}

Collected Run::finish()
{
    m_task.report(Tr::tr("Writing the reports"));
    Collected collected{.log = m_log.fileName(), .evidence = m_harvest.evidence()};
    m_recorder.addTo(collected.evidence, m_task);
    collected.reports = writeReports(m_harvest, collected.evidence, m_plan, m_outputFolder, m_task);
    return collected;
}

QString describeEnd(const Ended& ended)
{
    const char* signal = ended.status > 128 ? ::sigabbrev_np(ended.status - 128) : nullptr;
    return signal
               ? QString("The test's process received signal SIG%1, %2.").arg(signal, ::sigdescr_np(ended.status - 128))
               : QString("The test's process ended with status %1.").arg(ended.status);
}

} // namespace faultline
