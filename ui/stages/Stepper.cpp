#include "stages/Stepper.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "session/ModelController.h"
#include "session/PinpointController.h"
#include "session/StageController.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QButtonGroup>
#include <QToolButton>

namespace faultline {
namespace {

constexpr int pinpointStep = allStages.size();

QString resultOf(Stage stage, const InvestigationDocument& document)
{
    const Investigation& investigation = *document.investigation();
    if (stage == Stage::Review) {
        QString failures = Tr::tr("%n failure(s)", nullptr, int(investigation.bug().symptoms().size()));
        if (const auto recalled = investigation.applyingEntries().size() + investigation.memory().similarBugs.size())
            failures += ", " + Tr::tr("%n hint(s) from memory", nullptr, int(recalled));
        return investigation.review()->isEdited ? Tr::tr("%1, edited").arg(failures) : failures;
    }
    if (stage == Stage::Condensation) {
        const Condensation& condensation = *investigation.condensation();
        QStringList counts;
        for (const int steps : {0, Condensation::classSteps})
            counts << grouped(condensation.classesAfter(steps));
        counts.removeDuplicates();
        counts.last() = Tr::tr("%n class(es)", nullptr, condensation.classesAfter(Condensation::classSteps));
        return counts.join(" → ") + ", " + Tr::tr("%n method(s)", nullptr, condensation.keptMethods());
    }
    const std::vector<Suspect>& suspects = document.results()->suspects(Level::Method);
    if (suspects.empty() || suspects.front().score == 0)
        return Tr::tr("No suspect");
    return Tr::tr("%Ln suspect(s) in order", nullptr,
                  int(std::ranges::partition_point(suspects, [](const Suspect& each) { return each.score > 0; }) -
                      suspects.begin()));
}

std::pair<QIcon, QString> stateOf(Stage stage, const InvestigationDocument& document, const StageController& stages)
{
    const Investigation& investigation = *document.investigation();
    if (stages.runningStage() == stage)
        return {themedIcon("running", colours::accent), Tr::tr("Running…")};
    if (stages.failedStage() == stage)
        return {themedIcon("failed", colours::failing), Tr::tr("Failed")};
    const Opinion* opinion = investigation.opinion(stage);
    if (opinion && opinion->transcript.awaited())
        return {themedIcon("waiting", colours::accent), Tr::tr("Waiting for your reply")};
    if (!investigation.isDone(stage))
        return {themedIcon("waiting", colours::dimText), Tr::tr("Waiting")};
    if (opinion && !opinion->transcript.problems().isEmpty())
        return {themedIcon("warning", colours::warning), Tr::tr("%1, with a warning").arg(resultOf(stage, document))};
    if (stage == Stage::Condensation && !investigation.condensation())
        return {themedIcon("skipped", colours::dimText), Tr::tr("Skipped: formula only")};
    // A tick is kept for what has been proven.
    return {themedIcon("ran", colours::dimText), resultOf(stage, document)};
}

std::pair<QIcon, QString> stateOfPinpoint(const InvestigationDocument& document, const PinpointController& pinpoint)
{
    const Clues* clues = document.investigation()->clues();
    if (pinpoint.isRunning())
        return {themedIcon("running", colours::accent), Tr::tr("Running…")};
    if (!clues || !document.results())
        return {themedIcon("pinpoint", colours::accent), Tr::tr("Not run yet")};
    if (clues->transcript.awaited() && clues->fixes.isEmpty())
        return {themedIcon("waiting", colours::accent), Tr::tr("Waiting for your reply")};
    if (clues->cause)
        return {themedIcon("done", colours::passing), Tr::tr("A proven cause")};
    const bool mends = !clues->fixes.isEmpty() || std::ranges::any_of(clues->mutants, [](const MutantOutcome& mutant) {
        return !mutant.repair.isEmpty();
    });
    return {themedIcon("ran", colours::dimText), mends ? Tr::tr("A possible fix") : Tr::tr("Nothing proven")};
}

QString usageAt(Stage stage, const InvestigationDocument& document, const ModelController& model)
{
    const Transcript transcript = model.transcriptOf(stage);
    const Usage usage = transcript.usage();
    if (!document.investigation()->isModelBacked(stage)) {
        const Opinion* review = stage == Stage::Review ? document.investigation()->reviewingOpinion() : nullptr;
        return review && !review->text.isEmpty() ? Tr::tr("With the model") : Tr::tr("Built-in");
    }
    if (usage.requests == 0)
        return document.investigation()->isDone(stage) && transcript.exchanges.isEmpty() ? Tr::tr("Nothing to ask")
                                                                                         : "–";
    QStringList parts = {Tr::tr("%1 tokens").arg(grouped(usage.promptTokens + usage.replyTokens))};
    if (usage.cached == usage.requests)
        parts << Tr::tr("cached");
    else if (transcript.seconds >= 0.05)
        parts << Tr::tr("%1 s").arg(QString::number(transcript.seconds, 'f', 1));
    if (usage.spent > 0)
        parts << dollars(usage.spent);
    return parts.join(" · ");
}

} // namespace

Stepper::Stepper(InvestigationDocument& document, StageController& stages, ModelController& model,
                 PinpointController& pinpoint)
    : m_document(document), m_stages(stages), m_model(model), m_pinpoint(pinpoint), m_buttons(new QButtonGroup(this)),
      m_step(button(tr("Next Stage"), "runOneStage")), m_runAll(primaryButton(tr("Finish the Ranking"), "runAllStages"))
{
    setObjectName("stepper");
    setFrameShape(StyledPanel);
    QBoxLayout* layout = row({}, {8, 4, 8, 5});
    for (int step = 0; step <= pinpointStep; ++step) {
        auto* tab = new QToolButton;
        tab->setObjectName(QString("stage%1").arg(step + 1));
        tab->setCheckable(true);
        tab->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tab->setIconSize({22, 22});
        // In large type the text gives way, so that the window still fits a projector.
        tab->setMinimumWidth(120);
        m_buttons->addButton(tab, step);
        if (step > 0)
            layout->addWidget(plainLabel("›", "dim"));
        layout->addWidget(tab);
    }
    layout->addLayout(row({nullptr, m_step, m_runAll}), 1);
    setLayout(layout);

    m_buttons->button(pinpointStep)->setToolTip(tr("Prove the cause by experiment (F6)"));
    m_runAll->setToolTip(tr("Run every stage that is waiting (F5)"));

    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int step) {
        if (step == pinpointStep)
            showPinpoint();
        else
            showStage(Stage(step));
    });
    connect(m_step, &QPushButton::clicked, this, &Stepper::runNextStage);
    connect(m_runAll, &QPushButton::clicked, this, &Stepper::runAllStages);
    connect(&stages, &StageController::stateChanged, this, &Stepper::refresh);
    connect(&pinpoint, &PinpointController::stateChanged, this, &Stepper::refresh);
}

void Stepper::showStage(Stage stage)
{
    m_buttons->button(int(stage))->setChecked(true);
    Q_EMIT stageShown(stage);
}

void Stepper::showPinpoint()
{
    m_buttons->button(pinpointStep)->setChecked(true);
    Q_EMIT pinpointShown();
}

void Stepper::runNextStage()
{
    showStage(nextStage());
    m_stages.run(nextStage(), nextStage());
}

void Stepper::runAllStages()
{
    m_stages.run(nextStage(), Stage::Confirmation);
}

Stage Stepper::nextStage() const
{
    return m_document.investigation()->firstNotDone().value_or(Stage::Review);
}

void Stepper::refresh()
{
    if (!m_document.investigation())
        return;
    for (const Stage stage : allStages) {
        auto [icon, state] = stateOf(stage, m_document, m_stages);
        if (usesModel(m_document.investigation()->settings().engine))
            state += "\n " + usageAt(stage, m_document, m_model);
        m_buttons->button(int(stage))->setIcon(icon);
        m_buttons->button(int(stage))->setText(' ' + nameOf(stage) + "\n " + state.replace('&', "&&"));
    }
    const auto [icon, state] = stateOfPinpoint(m_document, m_pinpoint);
    m_buttons->button(pinpointStep)->setIcon(icon);
    m_buttons->button(pinpointStep)->setText(' ' + tr("Pinpoint") + "\n " + state);
    m_step->setToolTip(tr("Run one stage: %1 (F10)").arg(nameOf(nextStage())));
    const bool isWaiting = m_document.investigation()->firstNotDone() && !m_stages.runningStage();
    m_step->setVisible(isWaiting && nextStage() != Stage::Confirmation);
    m_runAll->setVisible(isWaiting);
}

} // namespace faultline
