#pragma once

#include "session/Job.h"
#include "workflows/RunTests.h"

namespace faultline {

class ImportController;
class InvestigationDocument;

/// Runs a project's tests beside all other work, and opens their results as they come.
class TestRunController : public QObject {
    Q_OBJECT

public:
    TestRunController(InvestigationDocument& document, ImportController& imports);

    /// A rerun leaves the open investigation as it is.
    void start(const TestRunRequest& request);
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }
    /// The last that was started.
    const TestRunRequest& request() const { return m_request; }

Q_SIGNALS:
    void started();
    void logged(const QString& text);
    void activityChanged(const QString& activity);
    void progressed(const faultline::TestProgress& progress);
    /// Exactly one of these ends a run.
    void finished(const QString& summary, bool allPassed);
    void failed(const QString& message, faultline::ErrorCode code);
    void cancelled();

private:
    struct Mailbox;

    void deliver();

    InvestigationDocument& m_document;
    ImportController& m_imports;
    TestRunRequest m_request;
    Job m_job;
    QTimer m_timer;
    std::shared_ptr<Mailbox> m_mailbox;
};

} // namespace faultline
