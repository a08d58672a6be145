#include "stages/PinpointPane.h"

#include "collect/Runner.h"
#include "common/Form.h"
#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "investigation/saving/ReceivedFolder.h"
#include "session/InvestigationDocument.h"
#include "session/PinpointController.h"
#include "stages/FindingsPage.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace faultline {
namespace {

QString describe(const SandboxChoices& sandbox)
{
    if (sandbox.isOff)
        return Tr::tr("With no sandbox, changed code can harm your files and use the network.");
    return sandbox.allowsNetwork
               ? Tr::tr("A sandbox keeps your files as they are, but changed code can use the network.")
               : Tr::tr("A sandbox keeps your files as they are, and has no network.");
}

} // namespace

PinpointPane::PinpointPane(InvestigationDocument& document, PinpointController& pinpoint)
    : m_document(document), m_pinpoint(pinpoint), m_cost(wrappedLabel()), m_choices(new Form),
      m_start(primaryButton(tr("Start"), "startPinpoint")), m_copy(button(tr("Copy Diff"), "copyRepair")),
      m_forget(button(tr("Discard"), "forgetClues")), m_findings(new LinkedText("findings"))
{
    QPushButton* more = button(tr("Choices"), "pinpointChoices");
    more->setCheckable(true);
    m_cost->setObjectName("pinpointCost");
    m_findings->setAccessibleName(tr("What Pinpoint found"));
    m_copy->setToolTip(tr("Copy the change as a diff for git apply or patch"));
    m_forget->setToolTip(tr("Rank without these findings"));
    addChoices();
    setLayout(column({row({plainLabel(tr("Find the cause"), "heading"), nullptr, more, m_start}, headerMargins),
                      column({m_cost, m_choices}, {10, 0, 10, 6}, 10),
                      {m_findings, 1},
                      row({m_copy, nullptr, m_forget}, headerMargins)},
                     {}, 0));
    passFocus(this, m_start);
    m_choices->hide();

    connect(more, &QPushButton::toggled, m_choices, &QWidget::setVisible);
    connect(more, &QPushButton::toggled, this, &PinpointPane::describePlan);
    connect(m_choices, &Form::edited, this, &PinpointPane::describePlan);
    connect(m_start, &QPushButton::clicked, this, &PinpointPane::start);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(repair()); });
    connect(m_forget, &QPushButton::clicked, &pinpoint, &PinpointController::forgetClues);
    connect(m_findings, &LinkedText::followed, &document.selection(), &Selection::follow);
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_detection.cancel();
        m_chosen.reset();
        m_wanted.sandbox = {};
        m_choices->reload();
    });
    connect(&document, &InvestigationDocument::changed, this, &PinpointPane::describePlan);
    connect(&pinpoint, &PinpointController::stateChanged, this, &PinpointPane::describePlan);
    connect(&document, &InvestigationDocument::resultsChanged, this, &PinpointPane::showFindings);
    connect(&pinpoint, &PinpointController::finished, this, &PinpointPane::showBestLine);
}

void PinpointPane::addChoices()
{
    QFormLayout& rows = m_choices->rows();
    QSpinBox* budget = m_choices->whole("pinpointBudget", m_wanted.budgetSeconds, 1, 86400);
    budget->setSuffix(tr(" s"));
    m_needModel = {m_choices->check("useViews", m_wanted.views, tr("The model scores from four &views")),
                   m_choices->whole("comparisons", m_wanted.comparisons, 0, 90, tr("None")),
                   m_choices->whole("patches", m_wanted.patches, 0, 20, tr("None"))};
    rows.addRow(tr("&Command"), m_choices->text("pinpointCommand", m_command));
    QSpinBox* total = m_choices->whole("pinpointTotal", m_wanted.totalSeconds, 1, 86400);
    total->setSuffix(tr(" s"));
    rows.addRow(m_choices->check("useOrder", m_wanted.order, tr("Try it alone and after other &tests")));
    rows.addRow(m_choices->check("useHistory", m_wanted.history, tr("Search the &history")));
    rows.addRow(m_choices->check("useValues", m_wanted.values, tr("Record va&lues")));
    rows.addRow(tr("Time in &all"), total);
    rows.addRow(tr("&Mutants"), m_choices->whole("mutants", m_wanted.mutants, 0, 100000, tr("None")));
    rows.addRow(tr("Mutants' &budget"), budget);
    rows.addRow(m_choices->check("useFeatures", m_wanted.features, tr("Record e&xecution features")));
    rows.addRow(m_choices->check("allowNetwork", m_wanted.sandbox.allowsNetwork, tr("Allow the &network")));
    rows.addRow(m_choices->check("noSandbox", m_wanted.sandbox.isOff, tr("Run without the &sandbox")));
    rows.addRow(tr("The model's &patches"), m_needModel[2]);
    rows.addRow(m_needModel[0]);
    rows.addRow(tr("C&omparisons"), m_needModel[1]);
    m_choices->reload();
}

void PinpointPane::showEvent(QShowEvent* event)
{
    if (m_document.investigation() && !m_chosen)
        findPlan();
    QWidget::showEvent(event);
}

void PinpointPane::findPlan()
{
    const PlanRequest request{.projectFolder = m_document.projectFolder(),
                              .earlierReports = m_document.investigation()->bug().evidence().reports.value(0).name};
    m_detection.start([request](const Task& task) { return choosePlan(request, task); },
                      [this](const std::optional<ChosenPlan>& chosen) {
                          m_chosen = chosen;
                          m_command = chosen ? chosen->plan.command : QString();
                          m_choices->reload();
                          describePlan();
                      });
    describePlan();
}

void PinpointPane::startIfShown()
{
    if (isVisible() && m_start->isEnabled())
        start();
}

void PinpointPane::start()
{
    if (const std::optional<RunPlan> typed = plan(); typed && (!m_chosen || m_chosen->plan.command != typed->command)) {
        m_chosen = {*typed, ChosenPlan::Given};
        // At once, as in the Run Tests dialog, so that what was typed is not lost if the run is cancelled.
        rememberIfGiven(*m_chosen);
    }
    m_pinpoint.start(techniques(), m_chosen);
}

std::optional<RunPlan> PinpointPane::plan() const
{
    if (!m_chosen && m_command.trimmed().isEmpty())
        return std::nullopt;
    RunPlan typed = m_chosen ? m_chosen->plan : RunPlan{m_document.projectFolder()};
    if (std::exchange(typed.command, m_command) != m_command && typed.listCommand.isEmpty() &&
        typed.reportPath.isEmpty())
        typed.runner = runnerOfCommand(m_command, typed.runner);
    return typed;
}

Techniques PinpointPane::techniques() const
{
    const Bug& bug = m_document.investigation()->bug();
    Techniques possible = m_wanted;
    if (!whyNoRuns(bug, plan()).isEmpty())
        possible.mutants = 0;
    if (!m_chosen || isReceived(m_document.projectFolder())) {
        possible.order = false;
        possible.history = false;
        possible.values = false;
        possible.patches = 0;
    }
    if (!bug.evidence().hasSpectrum())
        possible.features = false;
    possible.goesOnWhileAwaiting = true;
    possible.needsFix = m_pinpoint.profile() && possible.patches > 0;
    if (!m_pinpoint.profile())
        possible.patches = 0;
    // Nobody would carry forty prompts by hand, or wait for an assistant to start as often.
    if (!m_pinpoint.profile() || !m_pinpoint.profile()->isServer()) {
        possible.views = false;
        possible.comparisons = 0;
    }
    return possible;
}

void PinpointPane::describePlan()
{
    const Investigation* investigation = m_document.investigation();
    if (!investigation)
        return;
    const Techniques possible = techniques();
    const bool records = possible.features && m_chosen && runnerWithId(m_chosen->plan.runner)->canRecordFeatures;
    const bool isReady = investigation->isFresh(Stage::Confirmation) && investigation->whyNoSuspects().isEmpty();
    QStringList sentences;
    if (possible.seeksCause())
        sentences << tr("Looks for the cause with “%1”, for at most %2 s.")
                         .arg(elided(m_command, 80),
                              QString::number(std::max(possible.totalSeconds, possible.budgetSeconds)));
    if (possible.mutants > 0 || records) {
        const QString what = !records ? tr("up to %1 mutants").arg(grouped(possible.mutants))
                             : possible.mutants > 0
                                 ? tr("execution features and up to %1 mutants").arg(grouped(possible.mutants))
                                 : tr("execution features");
        const QString seconds = QString::number(possible.budgetSeconds);
        sentences << (possible.seeksCause()
                          ? tr("If none is proven, it spends up to %1 s of those with %2.").arg(seconds, what)
                          : tr("Runs “%1” for at most %2 s, with %3.").arg(elided(m_command, 80), seconds, what));
    } else if (const QString why = whyNoRuns(investigation->bug(), plan()); !why.isEmpty()) {
        sentences << tr("Mutants cannot be run. %1").arg(why);
    }
    if (possible.values && runnerWithId(m_chosen->plan.runner)->canRecordValues)
        sentences << tr("Records the values in the leading suspects.");
    if (possible.features && !records)
        sentences << tr("Weighs the branches in the coverage.");
    if (possible.patches > 0)
        sentences << tr("Without a proven cause or its fix, it tries up to %n patch(es) by the model.", nullptr,
                        possible.patches);
    if (possible.seeksCause() || possible.values || possible.mutants > 0 || possible.patches > 0 || records)
        sentences << describe(possible.sandbox);
    if (possible.asksModel())
        sentences << tr("Asks %1: %2.")
                         .arg(m_pinpoint.profile()->title(),
                              describe(estimatePinpoint(possible, *m_pinpoint.profile()), 0));
    m_cost->setText(m_detection.isRunning() ? tr("Looking at the project…")
                    : !isReady              ? tr("Pinpoint starts from a confirmed ranking.")
                                            : sentences.join(' '));
    // Once there is a proof, that needs the room.
    m_cost->setVisible(!investigation->clues() || !investigation->clues()->cause || !m_choices->isHidden());
    m_start->setEnabled(isReady && !possible.isEmpty() && !m_detection.isRunning() && !m_pinpoint.isRunning() &&
                        !m_document.isFromRunningTests());
    // The pane may have got the focus while the project was still being looked at.
    if (hasFocus())
        m_start->setFocus();
    m_forget->setEnabled(!m_pinpoint.isRunning());
    for (QWidget* field : std::as_const(m_needModel))
        m_choices->rows().setRowVisible(field, m_pinpoint.profile() &&
                                                   (m_pinpoint.profile()->isServer() || field == m_needModel.last()));
}

void PinpointPane::showFindings()
{
    const Clues* clues = m_document.rankedClues();
    m_findings->setPage(findingsPage(clues));
    m_copy->setVisible(!repair().isEmpty());
    m_forget->setVisible(clues);
}

void PinpointPane::showBestLine()
{
    // Late results never take the selection from a user who has moved on.
    const Suspect* best = m_document.results()->bestLine();
    if (!isVisible() || !best)
        return;
    m_document.selection().setLevel(Level::Line);
    m_document.selection().goTo(m_document.results()->placeToShow(*best));
}

QString PinpointPane::repair() const
{
    const Clues* clues = m_document.rankedClues();
    QString found = clues ? clues->fixes.value(0).diff : QString();
    for (const MutantOutcome& mutant : clues ? clues->mutants : QList<MutantOutcome>()) {
        if (!mutant.repair.isEmpty() && (found.isEmpty() || mutant.location == m_document.selection().location()))
            found = mutant.repair;
    }
    return found;
}

} // namespace faultline
