#include "stages/ModelBar.h"

#include "common/Widgets.h"
#include "llm/ReplyText.h"
#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/ModelController.h"
#include "session/PinpointController.h"
#include "session/StageController.h"
#include "stages/TranscriptDialog.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace faultline {
namespace {

QString streamOf(const Transcript& transcript)
{
    QString text = Tr::tr("Waiting for the model…");
    for (const Exchange& exchange : transcript.exchanges) {
        if (exchange.state != Exchange::Running)
            continue;
        if (!exchange.reply.isEmpty() || !exchange.thinking.isEmpty())
            return readable(exchange.reply.isEmpty() ? exchange.thinking : exchange.reply).replace('\n', " · ");
        text = Tr::tr("%1: the model is reading the prompt…").arg(exchange.title);
    }
    return text;
}

} // namespace

ModelBar::ModelBar(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages,
                   ModelController& model, PinpointController& pinpoint)
    : m_document(document), m_modelAccess(modelAccess), m_stages(stages), m_model(model), m_pinpoint(pinpoint),
      m_method(new QComboBox), m_asks(new QCheckBox), m_activity(new ElidedLabel("dim", Qt::ElideLeft)),
      m_spent(plainLabel({}, "dim")), m_cap(new QDoubleSpinBox), m_copy(button(tr("Copy Prompt"), "copyPrompt")),
      m_paste(primaryButton(tr("Paste Reply"), "pasteReply")), m_again(button(tr("Ask Again"), "askAgain")),
      m_transcript(button(tr("Prompts and Replies…"), "showTranscript"))
{
    setObjectName("modelBar");
    setFrameShape(StyledPanel);
    m_method->setObjectName("modelMethod");
    m_method->setAccessibleName(tr("How the model works"));
    const std::tuple<Engine, QString, QString> methods[] = {
        {Engine::Direct, tr("One request"),
         tr("The model reviews and confirms at once, and may ask for more code once")},
        {Engine::Memfl, tr("Three stages"),
         tr("MemFL: the model reviews, condenses and confirms, in 2 to 5 requests in a row")},
        {Engine::Hierarchical, tr("Narrowing down"),
         tr("MA-AFLS: the model picks a file, class, method and line, in up to 12 requests")},
        {Engine::Agent, tr("Free search"),
         tr("AutoFL: the model reads what it asks for, and 5 runs vote, in up to 30 requests")}};
    for (const auto& [engine, name, hint] : methods) {
        m_method->addItem(name, int(engine));
        m_method->setItemData(m_method->count() - 1, hint, Qt::ToolTipRole);
    }
    connect(m_method, &QComboBox::activated, this, &ModelBar::setMethod);
    m_asks->setObjectName("askModel");
    m_activity->setObjectName("modelActivity");
    m_again->setToolTip(tr("Ask the model anew at this stage, past its cached replies, and finish the ranking"));
    m_cap->setObjectName("spendingCap");
    m_cap->setAccessibleName(tr("Spending cap"));
    m_cap->setToolTip(tr("The most to spend on one investigation"));
    m_cap->setPrefix(tr("$"));
    m_cap->setRange(0, 10000);
    m_cap->setSingleStep(0.1);
    m_cap->setSpecialValueText(tr("no cap"));
    m_cap->setKeyboardTracking(false);
    setLayout(
        column({row({m_method, m_asks, nullptr, m_spent, m_cap, m_copy, m_paste, m_again, m_transcript}), m_activity},
               {14, 5, 8, 6}, 3));
    m_ticker.setInterval(100);
    hide();

    connect(&stages, &StageController::stateChanged, this, &ModelBar::refresh);
    connect(&pinpoint, &PinpointController::stateChanged, this, &ModelBar::refresh);
    connect(&modelAccess, &ModelAccess::profilesChanged, this, &ModelBar::refresh);
    connect(&m_ticker, &QTimer::timeout, this, &ModelBar::showActivity);
    connect(m_asks, &QCheckBox::clicked, this, &ModelBar::setAsked);
    connect(m_cap, &QDoubleSpinBox::valueChanged, this, &ModelBar::setCap);
    connect(m_again, &QPushButton::clicked, this,
            [this] { m_model.ask(m_stage, Stage::Confirmation, ModelController::Cache::PassOver); });
    connect(m_transcript, &QPushButton::clicked, this,
            [this] { (new TranscriptDialog(m_stages, m_model, m_pinpoint, activeStage(), this))->show(); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(awaited()->prompt);
        m_activity->setText(tr("Copied. Give it to your chat assistant, copy its whole answer, and paste that here."));
    });
    connect(m_paste, &QPushButton::clicked, this, [this] {
        if (m_model.transcriptOf(activeStage()).awaited())
            m_model.giveReply(activeStage(), *awaited(), QApplication::clipboard()->text());
        else
            m_pinpoint.giveReply(QApplication::clipboard()->text());
    });
}

std::optional<Exchange> ModelBar::awaited() const
{
    const Transcript transcript = m_model.transcriptOf(activeStage());
    return transcript.awaited() ? *transcript.awaited() : m_pinpoint.awaited();
}

void ModelBar::setStage(Stage stage)
{
    m_stage = stage;
    refresh();
}

Stage ModelBar::activeStage() const
{
    const auto waiting =
        std::ranges::find_if(allStages, [&](Stage stage) { return m_model.transcriptOf(stage).awaited(); });
    return m_stages.runningStage().value_or(waiting == allStages.end() ? m_stage : *waiting);
}

void ModelBar::refresh()
{
    const Investigation* investigation = m_document.investigation();
    setVisible(investigation && usesModel(investigation->settings().engine));
    if (isHidden())
        return m_ticker.stop();
    const Profile* profile = m_model.profile();
    const bool isRunning = m_stages.runningStage().has_value();
    const bool isAwaited = !isRunning && awaited();
    m_asks->setText(std::array{tr("Ask the model for the bug review"), tr("Ask the model for condensation"),
                               tr("Ask the model for confirmation")}[size_t(m_stage)]);
    m_method->setCurrentIndex(m_method->findData(int(investigation->settings().engine)));
    m_method->setToolTip(m_method->currentData(Qt::ToolTipRole).toString());
    m_asks->setVisible(investigation->settings().engine == Engine::Memfl || m_stage == Stage::Confirmation);
    m_asks->setChecked(investigation->settings().asksModel[size_t(m_stage)]);
    m_copy->setVisible(isAwaited);
    m_paste->setVisible(isAwaited);
    // A chat assistant's saved reply stays until the prompt changes, as Pinpoint's findings make it.
    m_again->setVisible(profile && (!profile->isExchange() || (investigation->clues() && !isAwaited)));
    m_again->setEnabled(!isRunning && investigation->opinion(m_stage));
    m_cap->setVisible(profile && profile->hasPrices());
    if (const QSignalBlocker notAnEdit(m_cap); profile && !m_cap->hasFocus())
        m_cap->setValue(profile->maxCost);
    if (isRunning || m_pinpoint.isRunning())
        m_ticker.start();
    else
        m_ticker.stop();
    showActivity();
}

void ModelBar::showActivity()
{
    const Profile* profile = m_model.profile();
    const Usage spent = m_model.budget()->used();
    const QString tokens = grouped(spent.promptTokens + spent.replyTokens);
    if (!profile || profile->isExchange())
        m_spent->clear();
    else if (profile->hasPrices())
        m_spent->setText(tr("Spent %1 of").arg(dollars(spent.spent)));
    else if (profile->maxTokens)
        m_spent->setText(tr("Used %1 of %2 tokens").arg(tokens, grouped(profile->maxTokens)));
    else
        m_spent->setText(tr("Used %1 tokens").arg(tokens));
    const Transcript transcript = m_model.transcriptOf(activeStage());
    QString text;
    if (m_pinpoint.isRunning() && !m_model.askingStage())
        text = m_pinpoint.transcript().exchanges.isEmpty() ? QString() : streamOf(m_pinpoint.transcript());
    else if (m_stages.runningStage())
        text = streamOf(transcript);
    else if (const std::optional<Exchange> exchange = awaited())
        text = tr("%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.",
                  nullptr, std::max(1, int(transcript.awaitedFiles().size())))
                   .arg(exchange->title);
    else if (!m_document.investigation()->isDone(Stage::Confirmation))
        text = tr("Finish the ranking (F5) to hear from the model.");
    else
        text = elided(transcript.remarks().join(' '), 170);
    m_activity->setText(text);
    m_activity->setToolTip(transcript.remarks().isEmpty() ? QString() : plainToolTip(transcript.remarks().join('\n')));
}

void ModelBar::setMethod(int index)
{
    EngineSettings settings = m_document.investigation()->settings();
    settings.engine = Engine(m_method->itemData(index).toInt());
    if (settings == m_document.investigation()->settings())
        return;
    m_document.setSettings(settings);
    m_stages.run(Stage::Review, Stage::Confirmation);
}

void ModelBar::setAsked(bool isAsked)
{
    EngineSettings settings = m_document.investigation()->settings();
    settings.asksModel[size_t(m_stage)] = isAsked;
    m_document.setSettings(settings);
}

void ModelBar::setCap(double dollars)
{
    Profile profile = *m_model.profile();
    profile.maxCost = dollars;
    m_modelAccess.save(profile);
}

} // namespace faultline
