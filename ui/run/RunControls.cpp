#include "run/RunControls.h"

#include "collect/RememberedPlans.h"
#include "collect/Rerun.h"
#include "collect/Runner.h"
#include "common/Banner.h"
#include "run/RunDialog.h"
#include "run/RunPanel.h"
#include "session/ImportController.h"
#include "session/InvestigationDocument.h"
#include "session/PinpointController.h"
#include "theme/Theme.h"

#include <QMenu>

namespace faultline {

RunControls::RunControls(InvestigationDocument& document, ImportController& imports, const PinpointController& pinpoint,
                         Banner* banner, QWidget* window)
    : m_document(document), m_pinpoint(pinpoint), m_banner(banner), m_window(window), m_run(document, imports),
      m_panel(new RunPanel(m_run)), m_runAction(new QAction(themedIcon("run"), tr("&Run Tests…"), this)),
      m_rerunAction(new QAction(tr("Rerun &Failing Tests"), this)),
      m_cancelAction(new QAction(tr("&Cancel the Run"), this))
{
    m_runAction->setShortcut(Qt::CTRL | Qt::Key_R);
    m_runAction->setToolTip(tr("Run a project's tests with per-test coverage (Ctrl+R)"));
    m_rerunAction->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    connect(m_runAction, &QAction::triggered, this, [this] { ask(openProject()); });
    connect(m_rerunAction, &QAction::triggered, this, &RunControls::rerunFailing);
    connect(m_cancelAction, &QAction::triggered, &m_run, &TestRunController::cancel);
    connect(&m_run, &TestRunController::started, m_banner, &QWidget::hide);
    connect(&m_run, &TestRunController::failed, this, &RunControls::explain);
    connect(&m_run, &TestRunController::cancelled, m_banner, &QWidget::hide);
    connect(&m_run, &TestRunController::finished, this, [this](const QString& summary, bool allPassed) {
        if (!m_run.request().earlier)
            return;
        m_document.setMendedTests(allPassed ? failingNames(*m_run.request().earlier) : QStringList());
        if (allPassed)
            Q_EMIT turnedGreen(summary);
        else
            m_banner->tell(Banner::Notice, summary, tr("Show the Log"), [this] { m_panel->show(); });
    });

    connect(&document, &InvestigationDocument::opened, this, &RunControls::enableActions);
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_choosing.cancel();
        m_isCommandCorrected = false;
    });
    connect(&m_choosing, &Job::failed, this,
            [this](const QString& message) { m_banner->tell(Banner::Failure, message); });
    connect(&m_run, &TestRunController::started, this, &RunControls::enableActions);
    connect(&m_run, &TestRunController::finished, this, &RunControls::enableActions);
    connect(&m_run, &TestRunController::failed, this, &RunControls::enableActions);
    connect(&m_run, &TestRunController::cancelled, this, &RunControls::enableActions);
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
        // At once, and not only when it has worked, so that a wrong command can be corrected here.
        rememberPlan(dialog->plan());
        m_isCommandCorrected = !dialog->plan().only.isEmpty();
        start(dialog->plan());
    });
    dialog->open();
}

void RunControls::start(const RunPlan& plan)
{
    TestRunRequest request{{plan, ChosenPlan::Remembered}};
    if (const Investigation* open = m_document.investigation(); open && !plan.only.isEmpty())
        request.earlier = {open->sharedBug(), &open->bug().evidence()};
    m_run.start(request);
}

QString RunControls::openProject() const
{
    return m_document.investigation() ? m_document.projectFolder() : m_run.request().chosen.plan.projectFolder;
}

void RunControls::rerunFailing()
{
    const Evidence& evidence = m_document.investigation()->bug().evidence();
    PlanRequest request{openProject()};
    if (!m_isCommandCorrected)
        request.earlierReports = evidence.reports.value(0).name;
    m_choosing.start([request](const Task& task) { return choosePlan(request, task); },
                     [this, folder = openProject(), names = failingNames(evidence)](std::optional<ChosenPlan> chosen) {
                         // A command runs unasked only if the user has seen it before.
                         const std::optional<RunPlan>& seen = m_pinpoint.lastPlan();
                         if (!chosen || (chosen->source == ChosenPlan::Detected &&
                                         (!seen || seen->command != chosen->plan.command))) {
                             ask(folder, names);
                             return;
                         }
                         chosen->plan.only = names;
                         // Nobody looks at a rerun's coverage. Where measuring has a build of its own, that one is
                         // warm.
                         chosen->plan.needsCoverage = runnerWithId(chosen->plan.runner)->needsProcessPerTest;
                         start(chosen->plan);
                     });
}

void RunControls::explain(const QString& message, ErrorCode code)
{
    RunPlan plan = m_run.request().chosen.plan;
    if (code != ErrorCode::DownloadNotAllowed) {
        m_banner->tell(Banner::Failure, message, tr("Change the Run…"),
                       [this, plan] { ask(plan.projectFolder, plan.only); });
        return;
    }
    plan.mayFetch = true;
    m_banner->tell(Banner::Notice, message, tr("Download and Run"), [this, plan] {
        // A rerun may have another command than the project's usual one.
        RunPlan usual = rememberedPlan(plan.projectFolder).value_or(plan);
        usual.mayFetch = true;
        rememberPlan(usual);
        start(plan);
    });
}

void RunControls::enableActions()
{
    const Investigation* open = m_document.investigation();
    m_rerunAction->setEnabled(!m_run.isRunning() && open && open->bug().evidence().totals().failed > 0);
    m_cancelAction->setEnabled(m_run.isRunning());
}

} // namespace faultline
