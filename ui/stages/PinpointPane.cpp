#include "stages/PinpointPane.h"

#include "collect/RememberedPlans.h"
#include "collect/Runner.h"
#include "common/Form.h"
#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "session/Session.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace faultline {
namespace {

constexpr qsizetype findingsShown = 6;

void addMutants(RichText& page, const Clues& clues)
{
    QList<MutantOutcome> mending = clues.mutants;
    mending.removeIf([](const MutantOutcome& mutant) { return mutant.fixed == 0; });
    std::ranges::stable_sort(mending, {}, [](const MutantOutcome& mutant) {
        return std::tuple(mutant.repair.isEmpty(), -mutant.fixed, mutant.broken);
    });
    QSet<Location> told;
    std::optional<bool> wasRepair;
    for (const MutantOutcome& mutant : std::as_const(mending)) {
        if (told.contains(mutant.location) || told.size() == findingsShown)
            continue;
        told << mutant.location;
        const bool isRepair = !mutant.repair.isEmpty();
        if (std::exchange(wasRepair, isRepair) != isRepair) {
            page.heading(isRepair ? Tr::tr("Changes that make the tests pass")
                                  : Tr::tr("Changes that mend a failing test"));
            if (isRepair)
                page.note(Tr::tr("Passing tests do not prove a change right. Read it before you apply it."));
        }
        page.paragraph(describe(mutant), {linkTo(mutant.location)});
        // The pane is narrow, so it shows only the lines that differ.
        QStringList lines = mutant.repair.split('\n').filter(QRegularExpression("^[-+](?!--|\\+\\+)"));
        for (QString& line : lines)
            line = line[0] + (' ' + line.mid(1).trimmed());
        if (isRepair)
            page.patch(lines.join('\n'));
    }
}

void addFeatures(RichText& page, const Clues& clues)
{
    const QList<Feature> features = notableFeatures(clues).mid(0, findingsShown);
    if (!features.isEmpty())
        page.heading(Tr::tr("What sets the failing tests apart"));
    for (const Feature& feature : features)
        page.paragraph(describe(feature), {linkTo(feature.location)});
}

QString describe(const SandboxChoices& sandbox)
{
    if (sandbox.isOff)
        return Tr::tr("With no sandbox, changed code can harm your files and use the network.");
    return sandbox.allowsNetwork
               ? Tr::tr("A sandbox keeps your files as they are, but changed code can use the network.")
               : Tr::tr("A sandbox keeps your files as they are, and has no network.");
}

} // namespace

PinpointPane::PinpointPane(Session& session)
    : m_session(session), m_cost(wrappedLabel()), m_choices(new Form),
      m_start(primaryButton(tr("Pinpoint"), "startPinpoint")), m_copy(button(tr("Copy Diff"), "copyRepair")),
      m_forget(button(tr("Discard"), "forgetClues")), m_findings(new LinkedText("findings"))
{
    QPushButton* more = button(tr("Choices"), "pinpointChoices");
    more->setCheckable(true);
    m_cost->setObjectName("pinpointCost");
    m_findings->setAccessibleName(tr("What Pinpoint found"));
    m_copy->setToolTip(tr("Copy the change as a diff for git apply or patch"));
    m_forget->setToolTip(tr("Rank without these findings"));
    addChoices();
    setLayout(column({row({plainLabel(tr("Find the line"), "heading"), nullptr, more, m_start}, headerMargins),
                      column({m_cost, m_choices}, {10, 0, 10, 6}, 10),
                      {m_findings, 1},
                      row({m_copy, nullptr, m_forget}, headerMargins)},
                     {}, 0));
    passFocus(this, m_start);
    m_choices->hide();

    connect(more, &QPushButton::toggled, m_choices, &QWidget::setVisible);
    connect(m_choices, &Form::edited, this, &PinpointPane::describePlan);
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (m_plan && m_plan->command != m_command) {
            m_plan->command = m_command;
            rememberPlan(*m_plan);
        }
        m_session.pinpoint(techniques(), m_plan);
    });
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(repair()); });
    connect(m_forget, &QPushButton::clicked, &session, &Session::forgetClues);
    connect(m_findings, &LinkedText::followed, &session, &Session::follow);
    connect(&session, &Session::opened, this, [this] {
        m_detection.cancel();
        m_plan.reset();
        m_wanted.sandbox = {};
        m_choices->reload();
    });
    connect(&session, &Session::stagesChanged, this, [this, wasFormula = false]() mutable {
        // Features help a bare formula, and not the built-in ranker: see docs/pinpoint.md.
        const bool isFormula =
            m_session.investigation() && m_session.investigation()->choices().engine == Engine::Spectrum;
        if (std::exchange(wasFormula, isFormula) != isFormula) {
            m_wanted.features = isFormula;
            m_choices->reload();
        }
        describePlan();
    });
    connect(&session, &Session::resultsChanged, this, &PinpointPane::showFindings);
    connect(&session, &Session::pinpointed, this, &PinpointPane::showBestLine);
}

void PinpointPane::addChoices()
{
    QFormLayout& rows = m_choices->rows();
    QSpinBox* budget = m_choices->whole("pinpointBudget", m_wanted.budgetSeconds, 1, 86400);
    budget->setSuffix(tr(" s"));
    m_needModel = {m_choices->check("useViews", m_wanted.views, tr("The model scores from four &views")),
                   m_choices->whole("comparisons", m_wanted.comparisons, 0, 90, tr("None"))};
    rows.addRow(tr("&Command"), m_choices->text("pinpointCommand", m_command));
    rows.addRow(tr("&Mutants"), m_choices->whole("mutants", m_wanted.mutants, 0, 100000, tr("None")));
    rows.addRow(tr("Time &budget"), budget);
    rows.addRow(m_choices->check("useFeatures", m_wanted.features, tr("Record e&xecution features")));
    rows.addRow(m_choices->check("allowNetwork", m_wanted.sandbox.allowsNetwork, tr("Allow the &network")));
    rows.addRow(m_choices->check("noSandbox", m_wanted.sandbox.isOff, tr("Run without the &sandbox")));
    rows.addRow(m_needModel[0]);
    rows.addRow(tr("C&omparisons"), m_needModel[1]);
    m_choices->reload();
}

void PinpointPane::showEvent(QShowEvent* event)
{
    if (m_session.investigation() && !m_plan)
        findPlan();
    QWidget::showEvent(event);
}

void PinpointPane::findPlan()
{
    m_detection.start(
        [folder = m_session.investigation()->bug().sources().folder()](const Task& task) {
            std::optional<RunPlan> plan = rememberedPlan(folder);
            if (const QList<RunPlan> plans =
                    plan || !QFileInfo(folder).isDir() ? QList<RunPlan>() : detectPlans(folder, task);
                !plans.isEmpty())
                plan = plans.first();
            return plan;
        },
        [this](const std::optional<RunPlan>& plan) {
            m_plan = plan;
            m_command = plan ? plan->command : QString();
            m_choices->reload();
            describePlan();
        });
    describePlan();
}

bool PinpointPane::hasModel() const
{
    // Nobody would carry forty prompts by hand.
    return m_session.profile() && !m_session.profile()->isExchange();
}

Techniques PinpointPane::techniques() const
{
    const Bug& bug = m_session.investigation()->bug();
    Techniques possible = m_wanted;
    possible.mutants *= whyNoRuns(bug, m_plan).isEmpty();
    possible.features &= bug.evidence().hasSpectrum();
    possible.views &= hasModel();
    possible.comparisons *= hasModel();
    return possible;
}

void PinpointPane::describePlan()
{
    const Investigation* investigation = m_session.investigation();
    if (!investigation)
        return;
    const Techniques chosen = techniques();
    const bool records = chosen.features && m_plan && runnerWithId(m_plan->runner)->canRecordFeatures();
    const bool isReady = investigation->isFresh(Stage::Confirmation) && investigation->whyNoSuspects().isEmpty();
    QStringList sentences;
    if (chosen.mutants > 0 || records) {
        const QString what = !records ? tr("up to %1 mutants").arg(grouped(chosen.mutants))
                             : chosen.mutants > 0
                                 ? tr("execution features and up to %1 mutants").arg(grouped(chosen.mutants))
                                 : tr("execution features");
        sentences << tr("Runs “%1” for at most %2 s, with %3.")
                         .arg(elided(m_command, 80), QString::number(chosen.budgetSeconds), what)
                  << describe(chosen.sandbox);
    } else if (const QString why = whyNoRuns(investigation->bug(), m_plan); !why.isEmpty()) {
        sentences << tr("Mutants cannot be run. %1").arg(why);
    }
    if (chosen.features && !records)
        sentences << tr("Weighs the branches in the coverage.");
    if (chosen.asksModel())
        sentences << tr("Asks %1: %2.")
                         .arg(m_session.profile()->title(),
                              describe(estimatePinpoint(chosen, *m_session.profile()), 0));
    m_cost->setText(m_detection.isRunning() ? tr("Looking at the project…")
                    : !isReady              ? tr("Pinpoint starts from a confirmed ranking.")
                                            : sentences.join(' '));
    m_start->setEnabled(isReady && !chosen.isEmpty() && !m_detection.isRunning() && !m_session.job().isRunning() &&
                        !m_session.isProvisional());
    m_forget->setEnabled(!m_session.job().isRunning());
    for (QWidget* field : std::as_const(m_needModel))
        m_choices->rows().setRowVisible(field, hasModel());
}

void PinpointPane::showFindings()
{
    const Clues* clues = m_session.results() ? m_session.results()->investigation.clues() : nullptr;
    RichText page;
    if (clues) {
        for (const QString& warning : clues->warnings)
            page.warning(warning);
        addMutants(page, *clues);
        addFeatures(page, *clues);
        page.heading(tr("What was done"));
        page.note((clues->notes + QStringList{tr("Pinpoint took %1 s.").arg(qRound(clues->seconds))}).join(' '));
    } else {
        page.note(tr("Lines that the same tests run cannot be told apart by coverage. Pinpoint changes them a little, "
                     "to see which "
                     "the failing tests depend on, and looks for values that differ when tests fail."));
    }
    m_findings->setPage(page);
    m_copy->setVisible(!repair().isEmpty());
    m_forget->setVisible(clues);
}

void PinpointPane::showBestLine()
{
    // Late results never take the selection from a user who has moved on.
    const std::vector<Suspect>& lines = m_session.results()->suspects(Level::Line);
    if (!isVisible() || lines.empty())
        return;
    m_session.selection().setLevel(Level::Line);
    m_session.selection().goTo({lines.front().file(), lines.front().focusLine});
}

QString PinpointPane::repair() const
{
    const Clues* clues = m_session.results() ? m_session.results()->investigation.clues() : nullptr;
    QString found;
    for (const MutantOutcome& mutant : clues ? clues->mutants : QList<MutantOutcome>()) {
        if (!mutant.repair.isEmpty() && (found.isEmpty() || mutant.location == m_session.selection().location()))
            found = mutant.repair;
    }
    return found;
}

} // namespace faultline
