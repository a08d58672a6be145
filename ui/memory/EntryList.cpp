#include "memory/EntryList.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "memory/EntryPage.h"
#include "session/MemoryDocument.h"
#include "support/Text.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace faultline {

EntryList::EntryList(MemoryDocument& memory)
    : m_memory(memory), m_shelf(new QComboBox), m_step(new QComboBox), m_search(new QLineEdit),
      m_rows(new RowsModel(this)), m_list(new ItemList("entryList", tr("Entries")))
{
    m_shelf->setObjectName("entryShelf");
    m_shelf->setAccessibleName(tr("Status"));
    m_shelf->addItems(QStringList(Everything + 1));
    m_step->setObjectName("entryStepFilter");
    m_step->setAccessibleName(tr("Step"));
    m_step->addItem(tr("Every step"));
    for (const PromptStep step : allSteps)
        m_step->addItem(nameOf(step));
    setUpSearchField(m_search, "entrySearch", tr("Search the entries"), tr("Search (Ctrl+F)"));
    m_list->setModel(m_rows);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(column({column({row({{m_shelf, 1}, {m_step, 1}}), m_search}, headerMargins), {m_list, 1}}, {}, 0));
    passFocus(this, m_list);

    connect(&memory, &MemoryDocument::opened, this, [this] {
        m_picksShelf = true;
        m_flags.clear();
        m_search->clear();
        rebuild();
    });
    connect(&memory, &MemoryDocument::entriesChanged, this, &EntryList::rebuild);
    connect(m_shelf, &QComboBox::activated, this, &EntryList::filter);
    connect(m_step, &QComboBox::activated, this, &EntryList::filter);
    connect(m_search, &QLineEdit::textChanged, this, &EntryList::filter);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isFilling)
            return;
        m_chosen.clear();
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            m_chosen << m_items[m_listed[index.row()]].entry.id;
        Q_EMIT choiceChanged();
    });
    rebuild();
}

void EntryList::setFlags(QHash<QString, QStringList> flags)
{
    if (std::exchange(m_flags, std::move(flags)) != m_flags)
        rebuild();
}

bool EntryList::isOn(Shelf shelf, const Entry& entry) const
{
    if (shelf == ToReview)
        return entry.awaitsReview();
    return shelf == Flagged ? m_flags.contains(entry.id) : shelf == Everything || int(shelf) == int(entry.status);
}

void EntryList::rebuild()
{
    const std::array icons = {themedIcon("waiting", colours::accent), themedIcon("done", colours::passing),
                              themedIcon("close", colours::dimText), themedIcon("skipped", colours::dimText)};
    const QIcon flag = themedIcon("warning", colours::warning);
    m_items.clear();
    for (auto entry = m_memory.entries().crbegin(); entry != m_memory.entries().crend(); ++entry) {
        const Advice& advice = entry->latest();
        const QString status = entry->change ? tr("Change proposed") : nameOf(entry->status);
        const QString origin = entry->origin.learner.isEmpty() ? entry->origin.by : entry->origin.learner;
        const QString detail = status + " · " + nameOf(advice.step) + (origin.isEmpty() ? "" : " · ") + origin;
        const Rule& rule = advice.rule;
        const QStringList words =
            QStringList{entry->id, detail, advice.text, rule.test, rule.exception, rule.message, rule.frame} +
            rule.targets();
        m_items.push_back({*entry,
                           {headlineOf(advice), detail,
                            m_flags.contains(entry->id) ? flag : icons[entry->change ? 0 : size_t(entry->status)]},
                           words.join('\n').toCaseFolded()});
    }
    const QString names[] = {tr("To review (%1)"), tr("Approved (%1)"), tr("Rejected (%1)"),
                             tr("Retired (%1)"),   tr("Flagged (%1)"),  tr("All (%1)")};
    const auto countOn = [this](Shelf shelf) {
        return std::ranges::count_if(m_items, [&](const Item& item) { return isOn(shelf, item.entry); });
    };
    for (int shelf = 0; shelf <= Everything; ++shelf)
        m_shelf->setItemText(shelf, names[shelf].arg(grouped(countOn(Shelf(shelf)))));
    if (m_memory.isLoaded() && std::exchange(m_picksShelf, false))
        m_shelf->setCurrentIndex(countOn(ToReview) ? ToReview : Everything);
    filter();
}

void EntryList::filter()
{
    const QStringList words = m_search->text().toCaseFolded().split(' ', Qt::SkipEmptyParts);
    const auto shelf = Shelf(m_shelf->currentIndex());
    const int step = m_step->currentIndex() - 1;
    const int current = m_list->currentIndex().row();
    QList<RowsModel::Row> rows;
    m_listed.clear();
    for (int index = 0; index < int(m_items.size()); ++index) {
        const Item& item = m_items[index];
        if (isOn(shelf, item.entry) && (step < 0 || step == int(item.entry.latest().step)) &&
            std::ranges::all_of(words, [&](const QString& word) { return item.words.contains(word); })) {
            m_listed.push_back(index);
            rows << item.row;
        }
    }
    const QScopedValueRollback filling(m_isFilling, true);
    m_rows->setRows(rows);
    const bool isQueueDone = shelf == ToReview && step < 0 && words.isEmpty();
    m_list->setEmptyText(m_items.empty() ? tr("No entries yet. Find Past Bugs takes solved bugs from your git history, "
                                              "and Learn proposes entries from those. New Entry writes one by hand.")
                         : isQueueDone   ? tr("Nothing awaits review.")
                                         : tr("No entry matches the filters."));
    select(m_chosen, current);
}

void EntryList::select(const QSet<QString>& ids, int otherwise)
{
    const QScopedValueRollback filling(m_isFilling, true);
    QList<int> rows;
    for (int row = 0; row < int(m_listed.size()); ++row) {
        if (ids.contains(m_items[m_listed[row]].entry.id))
            rows << row;
    }
    if (rows.isEmpty() && !m_listed.empty())
        rows << std::clamp(otherwise, 0, int(m_listed.size()) - 1);
    m_chosen.clear();
    for (const int row : std::as_const(rows))
        m_chosen << m_items[m_listed[row]].entry.id;
    m_list->showRows(rows);
    Q_EMIT choiceChanged();
}

QList<Entry> EntryList::chosen() const
{
    QList<Entry> entries;
    for (const int index : m_listed) {
        if (m_chosen.contains(m_items[index].entry.id))
            entries << m_items[index].entry;
    }
    return entries;
}

void EntryList::choose(const QString& id)
{
    select({id}, 0);
    if (m_chosen.contains(id))
        return;
    m_search->clear();
    m_step->setCurrentIndex(0);
    m_shelf->setCurrentIndex(Everything);
    m_chosen = {id};
    filter();
}

void EntryList::showQueue()
{
    m_search->clear();
    m_step->setCurrentIndex(0);
    m_shelf->setCurrentIndex(ToReview);
    filter();
}

bool EntryList::isQueueShown() const
{
    return m_shelf->currentIndex() == ToReview;
}

void EntryList::passChosen()
{
    if (!isQueueShown())
        return;
    for (int row = std::max(m_list->currentIndex().row(), 0); row < int(m_listed.size()); ++row) {
        if (const QString& id = m_items[m_listed[row]].entry.id; !m_chosen.contains(id))
            return select({id}, row);
    }
}

} // namespace faultline
