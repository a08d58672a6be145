#pragma once

#include "llm/Profile.h"
#include "session/Job.h"

#include <QProcess>

namespace faultline {

/// A llama-server that the window runs on this machine. It never outlives the window.
class LocalServer : public QObject {
    Q_OBJECT

public:
    enum State { Stopped, Loading, Ready, Stopping };

    explicit LocalServer(QObject* parent = nullptr);
    ~LocalServer() override;

    State state() const { return m_state; }
    /// Why it is not running, if it should be.
    const QString& problem() const { return m_problem; }

    void start(const Profile& profile);
    void stop();

Q_SIGNALS:
    void stateChanged();
    void logged(const QString& text);

private:
    void setState(State state, const QString& problem = {});
    void awaitHealth(const Profile& profile);

    QProcess m_process;
    QTimer m_killTimer;
    Job m_health;
    State m_state = Stopped;
    QString m_problem;
};

} // namespace faultline
