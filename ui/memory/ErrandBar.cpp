#include "memory/ErrandBar.h"

#include "common/Widgets.h"
#include "llm/Profiles.h"
#include "session/Session.h"
#include "support/Files.h"
#include "support/Text.h"
#include "workflows/Consent.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

namespace faultline {
namespace {

QSpinBox* counter(const char* name, const QString& label, int value)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPrefix(label + ' ');
    field->setRange(1, 100);
    field->setValue(value);
    return field;
}

QString samplePrompt(const QString& folder, const Task& task)
{
    QStringList unread;
    const std::vector<SolvedBug> bugs = solvedBugsOf(folder, unread);
    if (bugs.empty())
        return {};
    Investigation investigation(bugs.front().open(task), {.engine = Engine::Memfl});
    investigation.run(Stage::Confirmation, task);
    return investigation.firstPrompt();
}

} // namespace

ErrandBar::ErrandBar(Session& session)
    : m_session(session), m_title(plainLabel({}, "heading")), m_model(new QComboBox),
      m_batch(counter("learnBatch", tr("Bugs in a round:"), Schedule().batch)),
      m_rounds(counter("learnRounds", tr("Rounds:"), Schedule().rounds)), m_status(wrappedLabel()),
      m_progress(new QProgressBar), m_start(primaryButton(tr("Start"), "startErrand")),
      m_copy(button(tr("Copy Prompt"), "copyErrandPrompt")),
      m_paste(primaryButton(tr("Paste Reply"), "pasteErrandReply")), m_cancel(button({}, "cancelErrand"))
{
    setObjectName("errandBar");
    m_model->setObjectName("errandModel");
    m_model->setAccessibleName(tr("Model"));
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_status->setObjectName("errandStatus");
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    setLayout(row({{widgetWith(column({m_title, m_status}, {}, 2)), 1},
                   m_model,
                   m_batch,
                   m_rounds,
                   m_progress,
                   m_start,
                   m_copy,
                   m_paste,
                   m_cancel},
                  {14, 8, 8, 8}, 8));
    hide();

    connect(m_model, &QComboBox::activated, this, &ErrandBar::showEstimate);
    connect(m_batch, &QSpinBox::valueChanged, this, &ErrandBar::showEstimate);
    connect(m_rounds, &QSpinBox::valueChanged, this, &ErrandBar::showEstimate);
    connect(m_start, &QPushButton::clicked, this, &ErrandBar::start);
    connect(m_paste, &QPushButton::clicked, this, &ErrandBar::pasteReply);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_awaited.prompt); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (!m_job.isRunning())
            return hide();
        m_job.cancel();
        enter(Offered, profile() ? tr("Cancelled. Start takes it up from here, as the model's replies are kept.")
                                 : tr("Cancelled."));
    });
    connect(&session.notebook(), &Notebook::opened, this, [this] {
        m_job.cancel();
        hide();
    });
    connect(&session.notebook(), &Notebook::historyChanged, this, [this] {
        // The user has acted on what it reported.
        if (m_state == Ended)
            hide();
    });
    connect(&session.advisor(), &Advisor::profilesChanged, this, [this] {
        if (m_state == Offered && m_errand.kind != Errand::Plain) {
            listModels();
            showEstimate();
        }
    });
    connect(&m_job, &Job::progressed, m_status, &QLabel::setText);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { enter(Offered, message); });
}

void ErrandBar::offer(Errand errand)
{
    if (m_job.isRunning())
        return;
    m_errand = std::move(errand);
    m_title->setText(m_errand.title);
    listModels();
    show();
    if (m_errand.kind == Errand::Plain)
        return start();
    showEstimate();
    m_start->setFocus();
}

void ErrandBar::listModels()
{
    m_model->clear();
    if (m_errand.kind != Errand::WithModel)
        m_model->addItem(tr("Built-in learner"));
    for (const Profile& each : m_session.advisor().profiles())
        m_model->addItem(elided(each.name.isEmpty() ? each.title() : each.name, 30), each.id);
    if (m_errand.kind != Errand::Plain && m_session.profile())
        m_model->setCurrentIndex(m_model->findData(m_session.profile()->id));
}

const Profile* ErrandBar::profile() const
{
    return m_session.advisor().profile(m_model->currentData().toString());
}

Schedule ErrandBar::schedule() const
{
    return {m_batch->value(), m_rounds->value()};
}

void ErrandBar::showEstimate()
{
    if (profile())
        enter(Offered, tr("Expect %1.").arg(describe(m_errand.estimate(*profile(), schedule()), 0)));
    else if (m_model->count() == 0)
        enter(Ended, tr("Add a model on the Models page first."));
    else
        enter(Offered, tr("Free and offline. It proposes rules from what it got wrong."));
}

void ErrandBar::start()
{
    if (!profile())
        return work(nullptr);
    const QString folder = m_session.notebook().folder();
    enter(Running, {});
    m_job.start(
        [folder, isNeeded = consentOf(*profile(), folder) != Consent::Given](const Task& task) {
            return isNeeded ? samplePrompt(folder, task) : QString();
        },
        [this, folder, chosen = *profile()](const QString& sample) {
            // The user may refuse to send the code, and then nothing more happens.
            showEstimate();
            m_session.advisor().open(chosen, folder, sample, nullptr,
                                     [this](const std::shared_ptr<Conversation>& conversation) { work(conversation); });
        });
}

void ErrandBar::work(const std::shared_ptr<Conversation>& conversation)
{
    enter(Running, tr("Working…"));
    m_job.start([work = m_errand.work, conversation,
                 schedule = schedule()](const Task& task) { return work(conversation.get(), schedule, task); },
                [this](const Errand::Outcome& outcome) {
                    const Transcript& transcript = outcome.transcript;
                    if (const Exchange* awaited = transcript.awaited()) {
                        m_awaited = *awaited;
                        return enter(Awaiting, tr("%1: copy the prompt into a chat assistant, and paste its reply. %n "
                                                  "prompt(s) to go at this step.",
                                                  nullptr, int(transcript.awaitedFiles().size()))
                                                   .arg(awaited->title));
                    }
                    const QString spent =
                        transcript.exchanges.isEmpty() ? QString() : describe(transcript.usage(), transcript.seconds);
                    enter(outcome.deliver ? Ended : Offered,
                          QStringList{outcome.message, transcript.problems().value(0), spent}.join(' ').simplified());
                    if (outcome.deliver)
                        outcome.deliver();
                });
}

void ErrandBar::pasteReply()
{
    const QString text = QApplication::clipboard()->text();
    if (const QString objection = m_awaited.objectionTo(text); !objection.isEmpty())
        return m_status->setText(objection);
    enter(Running, {});
    m_job.start(
        [file = m_awaited.replyFile, text](const Task&) {
            writeAtomically(file, text.toUtf8());
            return true;
        },
        [this](bool) { start(); });
}

void ErrandBar::enter(State state, const QString& message)
{
    m_state = state;
    m_status->setText(message);
    m_model->setVisible(state == Offered && m_errand.kind != Errand::Plain);
    m_batch->setVisible(state == Offered && m_errand.kind == Errand::Learning);
    m_rounds->setVisible(state == Offered && m_errand.kind == Errand::Learning);
    m_progress->setVisible(state == Running);
    m_start->setVisible(state == Offered);
    m_copy->setVisible(state == Awaiting);
    m_paste->setVisible(state == Awaiting);
    m_cancel->setText(state == Ended ? tr("Close") : tr("Cancel"));
}

} // namespace faultline
