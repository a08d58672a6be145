#include "session/WorkStatus.h"

namespace faultline {

void WorkStatus::watch(const Job& job)
{
    m_jobs << &job;
    connect(&job, &Job::progressed, this, [this, &job](const QString& activity) {
        m_activities[&job] = activity;
        Q_EMIT progressed(activity);
    });
    connect(&job, &Job::runningChanged, this, [this, &job] {
        m_activities.remove(&job);
        update();
    });
}

void WorkStatus::update()
{
    // What a job last said is over once it ends, but another may still be at work.
    Q_EMIT progressed(m_activities.values().value(0));
    const bool isBusy = std::ranges::any_of(m_jobs, &Job::isRunning);
    if (isBusy == m_isBusy)
        return;
    m_isBusy = isBusy;
    Q_EMIT busyChanged(isBusy);
}

} // namespace faultline
