#include "run/TestRun.h"
#include "collect/Rerun.h"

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
struct TestRun::Mailbox {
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

TestRun::TestRun(Session& session) : m_session(session)
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &TestRun::deliver);
    connect(&m_job, &Job::progressed, this, &TestRun::activityChanged);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_timer.stop();
        deliver();
        m_session.keepRun();
        Q_EMIT failed(message);
    });
}

void TestRun::start(const RunPlan& plan)
{
    using Mail = Mailbox::Mail;
    cancel();
    m_plan = plan;
    m_mailbox = std::make_shared<Mailbox>();
    const auto work = [plan, box = m_mailbox](const Task& task) {
        RunListener listener;
        listener.onLog = [&](const QString& text) {
            box->post([&](Mail& mail) { mail.log = (mail.log + text).right(maxLogPerDelivery); });
        };
        listener.onStep = [&](const QString& step) { task.report(step); };
        listener.onProgress = [&](const TestProgress& progress) {
            box->post([&](Mail& mail) { mail.progress = progress; });
        };
        if (plan.only.isEmpty()) {
            listener.onEarlyReports = [&](const QStringList& reports) {
                const Investigation early = importRequested({plan.projectFolder, reports}, task.silenced());
                box->post([&](Mail& mail) { mail.early = early; });
            };
        }
        const CollectedRun collected = collect(plan, defaultOutputFolder(plan), listener, task);
        if (!plan.only.isEmpty())
            return Outcomes{describeRerun(plan, collected.evidence), isCured(plan, collected.evidence)};
        return Outcomes{collected.evidence.summary(), collected.evidence.failingTests().empty(),
                        importRequested({plan.projectFolder, collected.reports}, task)};
    };
    m_job.start(work, [this](const Outcomes& outcomes) {
        m_timer.stop();
        m_mailbox->mail.early.reset();
        deliver();
        if (outcomes.investigation)
            m_session.showRun(*outcomes.investigation, true);
        Q_EMIT finished(outcomes.summary, outcomes.allPassed);
    });
    m_timer.start();
    Q_EMIT started();
}

void TestRun::cancel()
{
    if (!isRunning())
        return;
    m_timer.stop();
    m_job.cancel();
    m_session.keepRun();
    Q_EMIT cancelled();
}

void TestRun::deliver()
{
    Mailbox::Mail mail;
    m_mailbox->post([&](Mailbox::Mail& waiting) { std::swap(mail, waiting); });
    if (!mail.log.isEmpty())
        Q_EMIT logged(mail.log);
    if (mail.progress)
        Q_EMIT progressed(*mail.progress);
    if (mail.early)
        m_session.showRun(*mail.early, false);
}

} // namespace faultline
