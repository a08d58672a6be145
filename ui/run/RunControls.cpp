#include "run/RunControls.h"

#include "collect/RememberedPlans.h"
#include "collect/Rerun.h"
#include "collect/Runner.h"
#include "common/Banner.h"
#include "run/RunDialog.h"
#include "run/RunPanel.h"
#include "theme/Theme.h"

#include <QMenu>

namespace faultline {

RunControls::RunControls(Session& session, Banner* banner, QWidget* window)
    : m_session(session), m_banner(banner), m_window(window), m_run(session), m_panel(new RunPanel(m_run)),
      m_runAction(new QAction(themedIcon("run"), tr("&Run Tests…"), this)),
      m_rerunAction(new QAction(tr("Rerun &Failing Tests"), this)),
      m_cancelAction(new QAction(tr("&Cancel the Run"), this))
{
    m_runAction->setShortcut(Qt::CTRL | Qt::Key_R);
    m_runAction->setToolTip(tr("Run a project's tests with per-test coverage (Ctrl+R)"));
    m_rerunAction->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    connect(m_runAction, &QAction::triggered, this, [this] { ask(openProject()); });
    connect(m_rerunAction, &QAction::triggered, this, &RunControls::rerunFailing);
    connect(m_cancelAction, &QAction::triggered, &m_run, &TestRun::cancel);
    connect(&m_run, &TestRun::started, m_banner, &QWidget::hide);
    connect(&m_run, &TestRun::failed, this, &RunControls::explain);
    connect(&m_run, &TestRun::cancelled, m_banner, &QWidget::hide);
    connect(&m_run, &TestRun::finished, this, [this](const QString& summary, bool allPassed) {
        if (m_run.plan().only.isEmpty())
            return;
        if (allPassed)
            m_banner->tell(Banner::Success, summary, tr("Run All Tests…"), [this] { ask(openProject()); });
        else
            m_banner->tell(Banner::Notice, summary, tr("Show the Log"), [this] { m_panel->show(); });
    });
    // Results must not replace what the user has opened since.
    connect(&session, &Session::loadStarted, &m_run, &TestRun::cancel);
    connect(&session, &Session::opened, this, &RunControls::enableActions);
    connect(&m_run, &TestRun::started, this, &RunControls::enableActions);
    connect(&m_run, &TestRun::finished, this, &RunControls::enableActions);
    connect(&m_run, &TestRun::failed, this, &RunControls::enableActions);
    connect(&m_run, &TestRun::cancelled, this, &RunControls::enableActions);
    enableActions();
}

void RunControls::fill(QMenu* menu) const
{
    menu->addActions({m_runAction, m_rerunAction, m_cancelAction});
    menu->addSeparator();
    menu->addAction(tr("Show or Hide the &Log"), Qt::CTRL | Qt::Key_L, m_panel,
                    [this] { m_panel->setVisible(m_panel->isHidden()); });
}

void RunControls::ask(const QString& projectFolder, const QStringList& only)
{
    auto* dialog = new RunDialog(projectFolder, only, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        rememberPlan(dialog->plan());
        start(dialog->plan());
    });
    dialog->open();
}

void RunControls::start(RunPlan plan)
{
    if (const Investigation* open = m_session.investigation(); open && !plan.only.isEmpty())
        plan.earlierReruns = rerunsOf(open->bug().evidence());
    m_run.start(plan);
}

QString RunControls::openProject() const
{
    return m_session.investigation() ? m_session.investigation()->bug().sources().folder() : m_run.plan().projectFolder;
}

void RunControls::rerunFailing()
{
    const QStringList names = failingNames(m_session.investigation()->bug().evidence());
    // A command runs unasked only if the user has seen it before.
    std::optional<RunPlan> plan = rememberedPlan(openProject());
    if (!plan)
        return ask(openProject(), names);
    plan->only = names;
    start(*plan);
}

void RunControls::explain(const QString& message)
{
    RunPlan plan = m_run.plan();
    if (message != whyNotFetched(runnerWithId(plan.runner)->helper))
        return m_banner->tell(Banner::Failure, message, tr("Change the Run…"),
                              [this, plan] { ask(plan.projectFolder, plan.only); });
    plan.mayFetch = true;
    m_banner->tell(Banner::Notice, message, tr("Download and Run"), [this, plan] {
        rememberPlan(plan);
        m_run.start(plan);
    });
}

void RunControls::enableActions()
{
    const Investigation* open = m_session.investigation();
    m_rerunAction->setEnabled(!m_run.isRunning() && open && open->bug().evidence().totals().failed > 0);
    m_cancelAction->setEnabled(m_run.isRunning());
}

} // namespace faultline
