#include "collect/Run.h"

#include "collect/Diagnosis.h"
#include "collect/ReportWriter.h"
#include "platform/Caches.h"
#include "platform/Shell.h"
#include "support/Application.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QElapsedTimer>
#include <QScopedValueRollback>

namespace faultline {
namespace {

constexpr qint64 maxLogBytes = 64 << 20;
constexpr qint64 maxSourceBytes = 256 << 20;

} // namespace

Run::Run(const RunPlan& plan, const QString& outputFolder, const RunListener& listener, const Task& task)
    : Run(plan, outputFolder, listener, nullptr, task)
{
}

Run::Run(const RunPlan& plan, const ProjectSandbox& sandbox, const Task& task)
    : Run(plan, sandbox.sharedFolder() + "/reports", {}, &sandbox, task)
{
}

Run::Run(const RunPlan& plan, const QString& outputFolder, const RunListener& listener, const ProjectSandbox* sandbox,
         const Task& task)
    : m_plan(plan), m_listener(listener), m_task(task), m_sandbox(sandbox),
      m_ownFolder(sandbox ? std::optional<ScratchFolder>() : std::optional<ScratchFolder>(std::in_place)),
      m_outputFolder(QDir(outputFolder).absolutePath()),
      m_files(plan.projectFolder, task), m_shown{sandbox ? sandbox->shown() : FileContents()},
      m_sources(treeToMeasure(), rememberedPaths(m_files.folder)), m_results(m_sources),
      m_scratch((sandbox ? sandbox->sharedFolder() : m_ownFolder->path()) + "/run-XXXXXX"),
      m_log(m_outputFolder + '/' + outputName(plan, "collect", ".log"))
{
    if (plan.needsCoverage)
        m_files.useListing(m_sources.paths());
    if (!m_scratch.isValid())
        throw cannotWrite(cacheFolder(), m_scratch.errorString());
    QDir().mkpath(m_outputFolder);
    if (!m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw cannotWrite(m_log.fileName(), m_log.errorString());
}

std::shared_ptr<const SourceTree> Run::treeToMeasure() const
{
    // Only coverage is matched to the source, and listing a large project takes long.
    if (!m_plan.needsCoverage)
        return std::make_shared<const DiskTree>(m_outputFolder, m_task);
    const auto disk = std::make_shared<const DiskTree>(m_files.folder, m_task);
    if (m_shown.isEmpty())
        return disk;
    return std::make_shared<const ChangedTree>(m_shown, disk);
}

QStringList Run::command()
{
    const ParsedCommand command = parseCommand(m_plan.command);
    if (command.words.isEmpty())
        throw Error(ErrorCode::BadRequest, Tr::tr("The command is empty."));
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
    return m_sandbox ? m_sandbox->sharedFolder() : makeCacheOfProject(m_files.folder);
}

QString Run::writtenPath(const QString& path) const
{
    return m_sandbox ? m_sandbox->writtenPath(path) : path;
}

QByteArray Run::shownBytes(const QString& path) const
{
    const QString relative = QDir(m_files.folder).relativeFilePath(path);
    return m_shown.files.contains(relative) ? m_shown.files[relative].value_or("") : readBytes(path, maxSourceBytes);
}

bool Run::isOffline() const
{
    return m_sandbox && !m_plan.sandbox.isOff && !m_plan.sandbox.allowsNetwork;
}

ProcessResult Run::launchQuietly(Launch launch) const
{
    if (launch.folder.isEmpty())
        launch.folder = m_files.folder;
    QMap<QString, QString> environment = m_environment;
    environment.insert(launch.environment);
    launch.environment = environment;
    const ProcessResult ended = runProcess(m_sandbox && !m_isFetching ? m_sandbox->confine(launch) : launch, m_task);
    if (!ended.wasStarted)
        throw Error(ErrorCode::ToolMissing, missingProgram(launch.command.value(0)));
    return ended;
}

ProcessResult Run::launch(Launch launch)
{
    log("$ " + joinCommand(launch.command).left(4000) + '\n');
    launch.onOutput = [this, own = launch.onOutput](const QString& text) {
        log(text);
        if (own)
            own(text);
    };
    return launchQuietly(std::move(launch));
}

ProcessResult Run::launchOrFail(const QString& what, const Launch& launched)
{
    const ProcessResult ended = launch(launched);
    if (!ended.succeeded())
        fail(what, launched.command, ended.output);
    return ended;
}

void Run::fail(const QString& what, const QStringList& command, const QString& output) const
{
    throw Error(ErrorCode::ToolFailed, what + '\n' + diagnose(command, output) + '\n' +
                                           Tr::tr("The whole log is in %1").arg(m_log.fileName()));
}

void Run::fetch(const QString& helper, const std::function<void()>& download)
{
    if (!m_plan.mayFetch)
        throw Error(ErrorCode::DownloadNotAllowed, Tr::tr("The run needs %1, which is not installed. With your "
                                                          "consent, Faultline downloads it into its own cache.")
                                                       .arg(helper));
    announce(Tr::tr("Downloading %1 into Faultline's cache").arg(helper));
    const QScopedValueRollback fetching(m_isFetching, true);
    download();
}

void Run::log(const QString& text)
{
    if (m_loggedBytes > maxLogBytes)
        return;
    QString shown = withoutControlCodes(text);
    m_loggedBytes += shown.size();
    if (m_loggedBytes > maxLogBytes)
        shown += '\n' + Tr::tr("The log ends here, at its limit of %1 MB.").arg(maxLogBytes >> 20) + '\n';
    m_log.write(shown.toUtf8());
    if (m_listener.onLog)
        m_listener.onLog(shown);
}

void Run::announce(const QString& activity)
{
    log("== " + activity + '\n');
    m_task.throwIfCancelled();
    if (m_listener.onStep)
        m_listener.onStep(activity);
}

void Run::showProgress(int done, int total)
{
    const int failed = m_results.failures();
    if (done > 0)
        m_task.report(total >= done
                          ? Tr::tr("%1 of %2 run · %3 failed").arg(grouped(done), grouped(total), grouped(failed))
                          : Tr::tr("%1 run · %2 failed").arg(grouped(done), grouped(failed)));
    if (m_listener.onProgress)
        m_listener.onProgress({done, total >= done ? total : 0, failed});
}

void Run::offerEarlyReports()
{
    if (!m_listener.onEarlyReports || !m_nextOffer.hasExpired())
        return;
    QElapsedTimer spent;
    spent.start();
    const QString folder = newFolder();
    m_listener.onEarlyReports(writeReports(m_results, m_results.evidence(), m_plan, folder, m_task));
    QDir(folder).removeRecursively();
    // Ranking must not eat the budget.
    m_nextOffer.setRemainingTime(std::max<qint64>(3000, 8 * spent.elapsed()));
}

CollectedRun Run::finish()
{
    m_task.report(Tr::tr("Writing the reports"));
    CollectedRun collected{.log = m_log.fileName(), .evidence = m_results.evidence()};
    m_recorder.addTo(collected.evidence, m_task);
    collected.reports = writeReports(m_results, collected.evidence, m_plan, m_outputFolder, m_task);
    return collected;
}

} // namespace faultline
