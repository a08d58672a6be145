#include "profiles/ServerPanel.h"

#include "common/Widgets.h"
#include "profiles/LocalServer.h"

namespace faultline {

ServerPanel::ServerPanel()
    : m_server(new LocalServer(this)), m_toggle(button({}, "toggleServer")), m_state(wrappedLabel()),
      m_log(textViewer("serverLog", tr("The server's log")))
{
    m_state->setObjectName("serverState");
    m_log->setMaximumBlockCount(500);
    m_log->setFixedHeight(6 * m_log->fontMetrics().lineSpacing());
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    setLayout(column({row({m_toggle, {m_state, 1}}, {}, 10), m_log}));

    connect(m_server, &LocalServer::stateChanged, this, &ServerPanel::refresh);
    connect(m_server, &LocalServer::logged, this, [this](const QString& text) {
        m_log->appendPlainText(text.right(20000).trimmed());
        refresh();
    });
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (m_server->state() != LocalServer::Stopped)
            return m_server->stop();
        m_log->clear();
        m_server->start(m_served = m_shown);
    });
}

void ServerPanel::setProfile(const Profile& profile)
{
    m_shown = profile;
    refresh();
}

void ServerPanel::release(const QString& profileId)
{
    if (profileId == m_served.id)
        m_server->stop();
}

void ServerPanel::refresh()
{
    const LocalServer::State state = m_server->state();
    const bool isOwn = m_served.id == m_shown.id;
    QString text = std::array{tr("Not running."), tr("Loading the model…"), tr("Running at %1.").arg(m_served.origin()),
                              tr("Stopping…")}[state];
    if (isOwn && !m_server->problem().isEmpty())
        text = m_server->problem();
    else if (!isOwn && state != LocalServer::Stopped)
        text = tr("The server of %1 is running.").arg(m_served.name);
    m_state->setText(text);
    m_toggle->setText(state == LocalServer::Stopped ? tr("Start Server") : tr("Stop Server"));
    m_log->setVisible(isOwn && !m_log->document()->isEmpty());
}

} // namespace faultline
