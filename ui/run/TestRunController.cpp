#include "run/TestRunController.h"

#include "session/ImportController.h"
#include "session/InvestigationDocument.h"

#include <mutex>

namespace faultline {
namespace {

/// Of a flood of output, only the latest is worth showing.
constexpr qsizetype maxLogPerDelivery = 20'000;

struct Outcomes {
    QString summary;
    bool allPassed = false;
    std::optional<Investigation> investigation;
};

} // namespace

/// What the worker has left for the GUI thread.
struct TestRunController::Mailbox {
    struct Mail {
        QString log;
        std::optional<TestProgress> progress;
        std::optional<Investigation> early;
    };

    void post(const std::function<void(Mail&)>& write)
    {
        const std::lock_guard lock(mutex);
        write(mail);
    }

    std::mutex mutex;
    Mail mail;
};

TestRunController::TestRunController(InvestigationDocument& document, ImportController& imports)
    : m_document(document), m_imports(imports)
{
    m_timer.setInterval(100);
    // Results must not replace what the user has opened since.
    connect(&imports, &ImportController::started, this, &TestRunController::cancel);
    connect(&m_timer, &QTimer::timeout, this, &TestRunController::deliver);
    connect(&m_job, &Job::progressed, this, &TestRunController::activityChanged);
    connect(&m_job, &Job::failed, this, [this](const QString& message, ErrorCode code) {
        m_timer.stop();
        deliver();
        m_document.keepEarlyResults();
        Q_EMIT failed(message, code);
    });
}

void TestRunController::start(const TestRunRequest& request)
{
    using Mail = Mailbox::Mail;
    cancel();
    m_request = request;
    m_mailbox = std::make_shared<Mailbox>();
    const auto work = [request, box = m_mailbox](const Task& task) {
        const auto importRun = [&](const QStringList& reports, const Task& part) {
            return importInvestigation({request.chosen.plan.projectFolder, reports}, part).opened.investigation;
        };
        RunListener listener;
        listener.onLog = [&](const QString& text) {
            box->post([&](Mail& mail) { mail.log = (mail.log + text).right(maxLogPerDelivery); });
        };
        listener.onStep = [&](const QString& step) { task.report(step); };
        listener.onProgress = [&](const TestProgress& progress) {
            box->post([&](Mail& mail) { mail.progress = progress; });
        };
        if (!request.earlier) {
            listener.onEarlyReports = [&](const QStringList& reports) {
                const Investigation early = importRun(reports, task.silenced());
                box->post([&](Mail& mail) { mail.early = early; });
            };
        }
        const TestRunResult result = runTests(request, listener, task);
        Outcomes outcomes{result.summary, result.allPassed};
        if (!request.earlier)
            outcomes.investigation = importRun(result.collected.reports, task);
        return outcomes;
    };
    m_job.start(work, [this](const Outcomes& outcomes) {
        m_timer.stop();
        m_mailbox->mail.early.reset();
        deliver();
        if (outcomes.investigation)
            m_imports.showRun(*outcomes.investigation, Opening::Reports);
        Q_EMIT finished(outcomes.summary, outcomes.allPassed);
    });
    m_timer.start();
    Q_EMIT started();
}

void TestRunController::cancel()
{
    if (!isRunning())
        return;
    m_timer.stop();
    m_job.cancel();
    m_document.keepEarlyResults();
    Q_EMIT cancelled();
}

void TestRunController::deliver()
{
    Mailbox::Mail mail;
    m_mailbox->post([&](Mailbox::Mail& waiting) { std::swap(mail, waiting); });
    if (!mail.log.isEmpty())
        Q_EMIT logged(mail.log);
    if (mail.progress)
        Q_EMIT progressed(*mail.progress);
    if (mail.early)
        m_imports.showRun(*mail.early, Opening::RunningTests);
}

} // namespace faultline
