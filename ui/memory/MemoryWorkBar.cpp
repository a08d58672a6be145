#include "memory/MemoryWorkBar.h"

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

MemoryWorkBar::MemoryWorkBar(Session& session)
    : m_session(session), m_title(plainLabel({}, "heading")), m_model(new QComboBox),
      m_batch(counter("learnBatch", tr("Bugs in a round:"), LearningSchedule().batch)),
      m_rounds(counter("learnRounds", tr("Rounds:"), LearningSchedule().rounds)), m_status(wrappedLabel()),
      m_progress(new QProgressBar), m_start(primaryButton(tr("Start"), "startMemoryWork")),
      m_copy(button(tr("Copy Prompt"), "copyMemoryWorkPrompt")),
      m_paste(primaryButton(tr("Paste Reply"), "pasteMemoryWorkReply")), m_cancel(button({}, "cancelMemoryWork"))
{
    setObjectName("memoryWorkBar");
    m_model->setObjectName("memoryWorkModel");
    m_model->setAccessibleName(tr("Model"));
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_status->setObjectName("memoryWorkStatus");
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

    connect(m_model, &QComboBox::activated, this, &MemoryWorkBar::showEstimate);
    connect(m_batch, &QSpinBox::valueChanged, this, &MemoryWorkBar::showEstimate);
    connect(m_rounds, &QSpinBox::valueChanged, this, &MemoryWorkBar::showEstimate);
    connect(m_start, &QPushButton::clicked, this, &MemoryWorkBar::start);
    connect(m_paste, &QPushButton::clicked, this, &MemoryWorkBar::pasteReply);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_awaited.prompt); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (!m_job.isRunning())
            return hide();
        m_job.cancel();
        enter(Offered, profile() ? tr("Cancelled. Start takes it up from here, as the model's replies are kept.")
                                 : tr("Cancelled."));
    });
    connect(&session.memory(), &MemoryDocument::opened, this, [this] {
        m_job.cancel();
        hide();
    });
    connect(&session.memory(), &MemoryDocument::historyChanged, this, [this] {
        // The user has acted on what it reported.
        if (m_state == Ended)
            hide();
    });
    connect(&session.modelAccess(), &ModelAccess::profilesChanged, this, [this] {
        if (m_state == Offered && m_work.kind != MemoryWork::Plain) {
            listModels();
            showEstimate();
        }
    });
    connect(&m_job, &Job::progressed, m_status, &QLabel::setText);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { enter(Offered, message); });
}

void MemoryWorkBar::offer(MemoryWork work)
{
    if (m_job.isRunning())
        return;
    m_work = std::move(work);
    m_title->setText(m_work.title);
    listModels();
    show();
    if (m_work.kind == MemoryWork::Plain)
        return start();
    showEstimate();
    m_start->setFocus();
}

void MemoryWorkBar::listModels()
{
    m_model->clear();
    if (m_work.kind != MemoryWork::WithModel)
        m_model->addItem(tr("Built-in learner"));
    for (const Profile& each : m_session.modelAccess().profiles())
        m_model->addItem(elided(each.name.isEmpty() ? each.title() : each.name, 30), each.id);
    if (m_work.kind != MemoryWork::Plain && m_session.profile())
        m_model->setCurrentIndex(m_model->findData(m_session.profile()->id));
}

const Profile* MemoryWorkBar::profile() const
{
    return m_session.modelAccess().profile(m_model->currentData().toString());
}

LearningSchedule MemoryWorkBar::schedule() const
{
    return {m_batch->value(), m_rounds->value()};
}

void MemoryWorkBar::showEstimate()
{
    if (profile())
        enter(Offered, tr("Expect %1.").arg(describe(m_work.estimate(*profile(), schedule()), 0)));
    else if (m_model->count() == 0)
        enter(Ended, tr("Add a model on the Models page first."));
    else
        enter(Offered, tr("Free and offline. It proposes rules from what it got wrong."));
}

void MemoryWorkBar::start()
{
    if (!profile())
        return work(nullptr);
    const QString folder = m_session.memory().folder();
    enter(Running, {});
    m_job.start([folder, isNeeded = consentOf(*profile(), folder) != Consent::Given](
                    const Task& task) { return isNeeded ? samplePrompt(folder, task) : QString(); },
                [this, folder, chosen = *profile()](const QString& sample) {
                    // The user may refuse to send the code, and then nothing more happens.
                    showEstimate();
                    m_session.modelAccess().open(
                        chosen, folder, sample, nullptr,
                        [this](const std::shared_ptr<Conversation>& conversation) { work(conversation); });
                });
}

void MemoryWorkBar::work(const std::shared_ptr<Conversation>& conversation)
{
    enter(Running, tr("Working…"));
    m_job.start([work = m_work.work, conversation,
                 schedule = schedule()](const Task& task) { return work(conversation.get(), schedule, task); },
                [this](const MemoryWork::Outcome& outcome) {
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

void MemoryWorkBar::pasteReply()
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

void MemoryWorkBar::enter(State state, const QString& message)
{
    m_state = state;
    m_status->setText(message);
    m_model->setVisible(state == Offered && m_work.kind != MemoryWork::Plain);
    m_batch->setVisible(state == Offered && m_work.kind == MemoryWork::Learning);
    m_rounds->setVisible(state == Offered && m_work.kind == MemoryWork::Learning);
    m_progress->setVisible(state == Running);
    m_start->setVisible(state == Offered);
    m_copy->setVisible(state == Awaiting);
    m_paste->setVisible(state == Awaiting);
    m_cancel->setText(state == Ended ? tr("Close") : tr("Cancel"));
}

} // namespace faultline
