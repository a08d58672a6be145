#include "memory/MemoryWorkBar.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "session/MemoryDocument.h"
#include "session/ModelAccess.h"
#include "support/Files.h"
#include "support/Text.h"
#include "workflows/LearnEntries.h"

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

} // namespace

MemoryWorkBar::MemoryWorkBar(InvestigationDocument& document, MemoryDocument& memory, ModelAccess& modelAccess)
    : m_document(document), m_memory(memory), m_modelAccess(modelAccess), m_connection(modelAccess),
      m_title(plainLabel({}, "heading")), m_model(new QComboBox),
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
    m_start->setAutoDefault(true);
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
        m_connection.cancel();
        if (!m_job.isRunning())
            return hide();
        m_job.cancel();
        enter(Offered, profile() ? tr("Cancelled. Start takes it up from here, as the model's replies are kept.")
                       : m_work.kind == MemoryWork::Plain ? tr("Cancelled. Start takes it up from here.")
                                                          : tr("Cancelled."));
    });
    connect(&memory, &MemoryDocument::opened, this, [this] {
        m_connection.cancel();
        m_job.cancel();
        hide();
    });
    connect(&memory, &MemoryDocument::historyChanged, this, [this] {
        // The user has acted on what it reported.
        if (m_state == Ended)
            hide();
    });
    connect(&modelAccess, &ModelAccess::profilesChanged, this, [this] {
        if (m_state == Offered && m_work.kind != MemoryWork::Plain) {
            listModels();
            showEstimate();
        }
    });
    connect(&m_connection.job(), &Job::runningChanged, this, [this](bool isWritingSample) {
        if (isWritingSample)
            enter(Running, tr("Working…"));
        else
            showEstimate();
    });
    connect(&m_job, &Job::progressed, m_status, &QLabel::setText);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { enter(Offered, message); });
}

void MemoryWorkBar::offer(MemoryWork work)
{
    if (m_job.isRunning())
        return;
    m_connection.cancel();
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
    for (const Profile& each : m_modelAccess.profiles())
        m_model->addItem(elided(each.name.isEmpty() ? each.title() : each.name, 30), each.id);
    const Profile* inUse = m_modelAccess.profileOf(m_document.investigation());
    if (m_work.kind != MemoryWork::Plain && inUse)
        m_model->setCurrentIndex(m_model->findData(inUse->id));
}

const Profile* MemoryWorkBar::profile() const
{
    return m_modelAccess.profile(m_model->currentData().toString());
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
        enter(Offered, tr("Free and offline. It proposes only rules that help on other bugs than those that they come "
                          "from. That often takes 40 solved bugs or more."));
}

void MemoryWorkBar::start()
{
    m_connection.cancel();
    if (!profile())
        return work(nullptr);
    // The user may refuse to send the code, and then nothing more happens.
    showEstimate();
    const QString folder = m_memory.folder();
    m_connection.open(
        {*profile(), folder, [folder](const Task& task) { return samplePromptOnSolvedBugs(folder, task); }},
        [this](const std::shared_ptr<Conversation>& conversation) { work(conversation); });
}

void MemoryWorkBar::work(const std::shared_ptr<Conversation>& conversation)
{
    enter(Running, tr("Working…"));
    m_job.start([work = m_work.work, conversation,
                 schedule = schedule()](const Task& task) { return work(conversation, schedule, task); },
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
    m_job.start([file = m_awaited.replyFile, text](const Task&) { writeAtomically(file, text.toUtf8()); },
                [this] { start(); });
}

void MemoryWorkBar::enter(State state, const QString& message)
{
    m_state = state;
    m_status->setText(message);
    m_model->setVisible(state == Offered && m_work.kind != MemoryWork::Plain);
    m_batch->setVisible(state == Offered && m_work.kind == MemoryWork::Learning && profile());
    m_rounds->setVisible(state == Offered && m_work.kind == MemoryWork::Learning && profile());
    m_progress->setVisible(state == Running);
    m_start->setVisible(state == Offered);
    m_copy->setVisible(state == Awaiting);
    m_paste->setVisible(state == Awaiting);
    m_cancel->setText(state == Ended ? tr("Close") : tr("Cancel"));
}

} // namespace faultline
