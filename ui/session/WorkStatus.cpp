#include "session/WorkStatus.h"

namespace faultline {

void WorkStatus::watch(const Job& job)
{
    m_jobs << &job;
    connect(&job, &Job::progressed, this, &WorkStatus::progressed);
    connect(&job, &Job::runningChanged, this, &WorkStatus::update);
}

void WorkStatus::update()
{
    // What a job last said is over once it ends, or another starts.
    Q_EMIT progressed({});
    const bool isBusy = std::ranges::any_of(m_jobs, &Job::isRunning);
    if (isBusy == m_isBusy)
        return;
    m_isBusy = isBusy;
    Q_EMIT busyChanged(isBusy);
}

} // namespace faultline
