#include "memory/EntryEffectPane.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "memory/MemoryWorkBar.h"
#include "session/MemoryDocument.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

namespace faultline {

EntryEffectPane::EntryEffectPane(MemoryDocument& memory, MemoryWorkBar& workBar)
    : m_memory(memory), m_workBar(workBar), m_summary(wrappedLabel()), m_note(wrappedLabel({}, "dim")),
      m_rows(new RowsModel(this)), m_askModel(button(tr("Try with a Model…"), "tryWithModel"))
{
    auto* list = new ItemList("trialList", tr("Ranks without and with the entry"));
    list->setModel(m_rows);
    m_summary->setObjectName("trialSummary");
    setLayout(
        column({column({plainLabel(tr("Tried on the solved bugs"), "heading"), m_summary, m_note}, {10, 12, 10, 8}),
                {list, 1},
                row({m_askModel, nullptr}, headerMargins)},
               {}, 0));

    const auto forgetBugs = [this] {
        m_loading.cancel();
        m_replays.reset();
        m_withModel.clear();
        refresh();
    };
    connect(&memory, &MemoryDocument::opened, this, forgetBugs);
    connect(&memory, &MemoryDocument::solvedChanged, this, forgetBugs);
    connect(list, &ItemList::rowActivated, this, [this](int row) { Q_EMIT bugActivated(m_shown[row].bug); });
    connect(m_askModel, &QPushButton::clicked, this, &EntryEffectPane::tryWithModel);
    connect(&m_loading, &Job::progressed, this, [this](const QString& activity) {
        if (m_entry && m_entry->latest().rule.hasEffect() && m_shown.isEmpty())
            m_summary->setText(activity);
    });
    connect(&m_loading, &Job::failed, m_summary, &QLabel::setText);
    connect(&m_trying, &Job::failed, m_summary, &QLabel::setText);
}

void EntryEffectPane::setEntry(std::optional<Entry> entry)
{
    m_entry = std::move(entry);
    refresh();
}

void EntryEffectPane::showEvent(QShowEvent*)
{
    refresh();
}

void EntryEffectPane::refresh()
{
    m_trying.cancel();
    m_askModel->setEnabled(m_entry && (!m_entry->latest().text.isEmpty() || m_entry->latest().rule.hasEffect()) &&
                           !m_memory.solved().isEmpty());
    if (!m_entry || !isVisible())
        return present({}, {}, tr("Choose an entry to see what it does to each bug's rank."));
    if (m_memory.solved().isEmpty())
        return present({}, tr("There is no solved bug to try it on."));
    if (const auto tried = m_withModel.constFind(m_entry->latest().inWords()); tried != m_withModel.cend())
        return present(*tried, tried->summary(),
                       tr("The fault's rank without it and with it, by the model %1.").arg(tried->transcript.model));
    if (!m_entry->latest().rule.hasEffect())
        return present({}, tr("It has no rule, so only a model can be swayed by it."));
    if (!m_replays) {
        present({}, tr("Ranking the solved bugs…"));
        return loadReplays();
    }
    m_trying.start([entry = *m_entry, entries = m_memory.entries(),
                    replays = *m_replays](const Task& task) { return effectOfRule(entry, entries, replays, task); },
                   [this](const EntryEffect& effect) {
                       present(effect, effect.summary(),
                               tr("The fault's rank without it and with it, by the built-in engine.") + ' ' +
                                   m_problems.value(0));
                   });
}

void EntryEffectPane::loadReplays()
{
    if (m_loading.isRunning())
        return;
    m_loading.start(
        [folder = m_memory.folder()](const Task& task) {
            QStringList problems;
            const Replays replays = replaysOf(solvedBugsOf(folder, problems), nullptr, problems, task);
            return std::pair(replays, problems);
        },
        [this](const auto& loaded) {
            std::tie(m_replays, m_problems) = loaded;
            refresh();
        });
}

void EntryEffectPane::tryWithModel()
{
    const int count = int(m_memory.solved().size());
    const auto keep = [this, words = m_entry->latest().inWords()](const EntryEffect& effect) {
        m_withModel[words] = effect;
        refresh();
    };
    m_workBar.offer({MemoryWork::WithModel, tr("Replay %n solved bug(s) without the entry and with it", nullptr, count),
                     [count](const Profile& profile, LearningSchedule) { return estimateRuns(profile, 2 * count); },
                     [keep, entry = *m_entry, entries = m_memory.entries(),
                      folder = m_memory.folder()](const std::shared_ptr<Conversation>& conversation, LearningSchedule,
                                                  const Task& task) -> MemoryWork::Outcome {
                         QStringList unread;
                         const EntryEffect effect =
                             effectWithModel(entry, entries, solvedBugsOf(folder, unread), *conversation, task);
                         if (conversation->isHalted())
                             return {tr("It has stopped. Start takes it up from here."), effect.transcript};
                         return {effect.summary(), effect.transcript, [keep, effect] { keep(effect); }};
                     }});
}

void EntryEffectPane::present(const EntryEffect& effect, const QString& summary, const QString& note)
{
    showIfAny(m_summary, summary);
    showIfAny(m_note, note);
    m_shown = effect.rows;
    const QIcon better = themedIcon("done", colours::passing);
    const QIcon worse = themedIcon("failed", colours::failing);
    const QIcon same = themedIcon("skipped", colours::dimText);
    QList<RowsModel::Row> rows;
    for (const EntryEffect::Row& row : effect.rows)
        rows << RowsModel::Row{m_memory.titleOf(row.bug), row.describe(),
                               row.after < row.before   ? better
                               : row.after > row.before ? worse
                                                        : same};
    m_rows->setRows(rows);
}

} // namespace faultline
