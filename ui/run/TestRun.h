#pragma once

#include "collect/Collect.h"
#include "session/Session.h"

namespace faultline {

/// Runs a project's tests beside the session's own work, and hands it their results as they come.
class TestRun : public QObject {
    Q_OBJECT

public:
    explicit TestRun(Session& session);

    /// With RunPlan::only, the open investigation stays as it is.
    void start(const RunPlan& plan);
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }
    const RunPlan& plan() const { return m_plan; }

Q_SIGNALS:
    void started();
    void logged(const QString& text);
    void activityChanged(const QString& activity);
    void progressed(const faultline::TestProgress& progress);
    /// Exactly one of these ends a run.
    void finished(const QString& summary, bool allPassed);
    void failed(const QString& message);
    void cancelled();

private:
    struct Mailbox;

    void deliver();

    Session& m_session;
    RunPlan m_plan;
    Job m_job;
    QTimer m_timer;
    std::shared_ptr<Mailbox> m_mailbox;
};

} // namespace faultline
