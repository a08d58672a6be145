#pragma once

#include "session/Job.h"
#include <QHash>

namespace faultline {

/// What the window tells of the work on the investigation: whether any is running, how far it is, and what has failed.
class WorkStatus : public QObject {
    Q_OBJECT

public:
    /// The job must live for as long as this is asked.
    void watch(const Job& job);
    bool isBusy() const { return m_isBusy; }
    void cancelAll() { Q_EMIT cancelRequested(); }

Q_SIGNALS:
    void busyChanged(bool isBusy);
    void progressed(const QString& activity);
    /// Anyone may emit it, to have a failure shown.
    void failed(const QString& message);
    void cancelRequested();

private:
    void update();

    QList<const Job*> m_jobs;
    QHash<const Job*, QString> m_activities;
    bool m_isBusy = false;
};

} // namespace faultline
