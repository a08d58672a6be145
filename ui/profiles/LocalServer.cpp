#include "profiles/LocalServer.h"

#include "llm/Http.h"
#include "platform/Process.h"
#include "support/Text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTcpServer>
#include <QThread>

namespace faultline {

LocalServer::LocalServer(QObject* parent) : QObject(parent)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    // So that gigabytes are not left in use if the window is killed.
    killWhenFaultlineEnds(m_process);
    m_killTimer.setSingleShot(true);
    connect(&m_killTimer, &QTimer::timeout, &m_process, &QProcess::kill);
    connect(&m_process, &QProcess::readyRead, this,
            [this] { Q_EMIT logged(withoutControlCodes(decodeText(m_process.readAll()))); });
    connect(&m_process, &QProcess::finished, this, [this] {
        setState(Stopped, m_state == Stopping ? QString() : tr("The server has ended. Its log below says why."));
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            setState(Stopped, tr("%1 cannot be started. Install llama.cpp, or name its llama-server program.")
                                  .arg(m_process.program()));
    });
}

LocalServer::~LocalServer()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished(3000);
}

void LocalServer::start(const Profile& profile)
{
    static const QRegularExpression hubName(R"(^\w[\w.-]*/\w[\w.-]*(:[\w.-]+)?$)");
    const QString model = profile.serverModel.trimmed();
    const bool isFile = QFileInfo(model).isFile();
    const int port = profile.url().port();
    if (!isFile && (!model.contains(hubName) || model.endsWith(".gguf", Qt::CaseInsensitive)))
        return setState(Stopped, tr("Choose a GGUF file, or give a hub name in the form USER/REPOSITORY."));
    if (profile.url().host() != "127.0.0.1" || port <= 0)
        return setState(Stopped, tr("The endpoint must be 127.0.0.1 with a port, such as http://127.0.0.1:8089."));
    if (!QTcpServer().listen(QHostAddress::LocalHost, quint16(port)))
        return setState(Stopped, tr("Port %1 is in use. Put another in the endpoint.").arg(port));
    setState(Loading);
    awaitHealth(profile);
    m_process.start(profile.serverProgram.isEmpty() ? "llama-server" : profile.serverProgram,
                    {isFile ? "-m" : "-hf", isFile ? QFileInfo(model).absoluteFilePath() : model, "--host", "127.0.0.1",
                     "--port", QString::number(port), "-np", "1", "-c",
                     QString::number(profile.contextTokens ? profile.contextTokens : 8192)});
}

/// The port is shut during a download, and answers 503 while the model loads.
void LocalServer::awaitHealth(const Profile& profile)
{
    m_health.start(
        [url = QUrl(profile.origin() + "/health")](const Task& task) {
            while (transfer({url, {}, {}, QDeadlineTimer(5000)}, task).status != 200)
                QThread::msleep(150);
            return Ready;
        },
        [this](State state) { setState(state); });
}

void LocalServer::stop()
{
    if (m_state == Stopped)
        return;
    setState(Stopping);
    m_process.terminate();
    m_killTimer.start(3000);
}

void LocalServer::setState(State state, const QString& problem)
{
    m_health.cancel();
    m_killTimer.stop();
    m_state = state;
    m_problem = problem;
    Q_EMIT stateChanged();
}

} // namespace faultline
