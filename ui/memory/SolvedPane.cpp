#include "memory/SolvedPane.h"

#include "common/Browse.h"
#include "common/FileListDialog.h"
#include "common/ItemList.h"
#include "common/LinkedText.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "memory/MemoryWorkBar.h"
#include "memory/SolvedStore.h"
#include "session/MemoryDocument.h"
#include "support/Text.h"
#include "workflows/ImportPastBugs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace faultline {
namespace {

RichText pageOfSolvedBug(const SolvedRecord& record, bool isOnlyProven)
{
    RichText page;
    page.title(record.title);
    QStringList facts = {record.id, record.date, record.commit.left(10),
                         record.isShared ? Tr::tr("shared in .faultline/solved") : Tr::tr("only on this computer")};
    facts.removeAll(QString());
    page.note(facts.join(" · "));
    if (isOnlyProven)
        page.paragraph(
            Tr::tr("Pinpoint has proven this cause. Record it, unless it was only a slip in unfinished work."));
    if (const QString said = record.message.section('\n', 1).trimmed(); !said.isEmpty() && said != record.title)
        page.code(said);
    page.heading(Tr::tr("The fault"));
    for (const Fault& fault : record.faults)
        page.paragraph(fault.describe());
    if (!record.patch.trimmed().isEmpty()) {
        page.heading(Tr::tr("The fix"));
        page.patch(record.patch.trimmed().left(20000));
    }
    page.heading(Tr::tr("The failure"));
    page.paragraph(firstFew(record.facts.tests, 5));
    if (const QString error = (record.facts.exceptions.value(0) + '\n' + record.facts.messages.value(0)).trimmed();
        !error.isEmpty())
        page.code(error);
    return page;
}

MemoryWork importOf(const PastBugsRequest& request)
{
    return {.title = Tr::tr("Import past bugs"),
            .work = [request](const std::shared_ptr<Conversation>&, LearningSchedule, const Task& task) {
                const PastBugsResult result = importPastBugs(request, task);
                return MemoryWork::Outcome{result.summary() + ' ' + firstFew(result.problems), {}, [] {}};
            }};
}

} // namespace

SolvedPane::SolvedPane(MemoryDocument& memory, MemoryWorkBar& workBar)
    : m_memory(memory), m_workBar(workBar), m_search(new QLineEdit), m_rows(new RowsModel(this)),
      m_list(new ItemList("solvedList", tr("Solved bugs"))), m_details(new LinkedText("solvedDetails")),
      m_accept(primaryButton(tr("Record as Solved"), "acceptProven")),
      m_write(button(tr("Write an Entry on It…"), "entryFromSolved")), m_share(button(tr("Share"), "shareSolved")),
      m_forget(button(tr("Forget"), "forgetSolved"))
{
    m_list->setModel(m_rows);
    setUpSearchField(m_search, "solvedSearch", tr("Search the solved bugs"), tr("Search (Ctrl+F)"));
    m_details->setAccessibleName(tr("The chosen bug"));
    m_share->setToolTip(
        tr("Write it, with the source as it was, to .faultline/solved, so that teammates can replay it"));
    // It cannot be undone, so it takes a second click.
    m_forget->setMenu(new QMenu(this));
    m_forget->menu()->addAction(tr("Delete Its Evidence and Source for Good"), this, [this] {
        if (isOnlyProven(m_chosen))
            m_memory.forgetProven(m_chosen);
        else
            m_memory.forget(m_chosen);
    });
    QPushButton* import = button(tr("Import…"), "importSolved");
    QWidget* side = widgetWith(column({row({m_search, import}, headerMargins), m_list}, {}, 0));
    side->setFixedWidth(420);
    setLayout(row(
        {side,
         divider(),
         {widgetWith(column({row({m_accept, m_write, m_share, nullptr, m_forget}, headerMargins), m_details}, {}, 0)),
          1}},
        {}, 0));
    passFocus(this, m_list);

    connect(&memory, &MemoryDocument::opened, this, &SolvedPane::refill);
    connect(&memory, &MemoryDocument::solvedChanged, this, &SolvedPane::refill);
    connect(m_search, &QLineEdit::textChanged, this, &SolvedPane::refill);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) {
        m_chosen = m_listed[row];
        showChosen();
    });
    connect(m_accept, &QPushButton::clicked, this, [this] { m_memory.acceptProven(m_chosen); });
    connect(m_write, &QPushButton::clicked, this, [this] { Q_EMIT entryRequested(m_chosen); });
    connect(m_share, &QPushButton::clicked, this, &SolvedPane::askToShare);
    connect(&m_listing, &Job::failed, &memory, &MemoryDocument::failed);
    connect(import, &QPushButton::clicked, this, &SolvedPane::askToImport);
}

void SolvedPane::choose(const QString& id)
{
    m_search->clear();
    m_chosen.id = id;
    refill();
}

void SolvedPane::refill()
{
    m_listed = m_memory.solved();
    std::ranges::stable_sort(m_listed, std::greater(), &SolvedRecord::date);
    m_listed = m_memory.proven() + m_listed;
    m_listed.removeIf([this](const SolvedRecord& record) {
        return !(QStringList{record.id, record.title} + record.culprits() + record.facts.tests)
                    .join('\n')
                    .contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    });
    QList<RowsModel::Row> rows;
    for (const SolvedRecord& record : std::as_const(m_listed))
        rows << RowsModel::Row{record.title,
                               firstFew(record.culprits()),
                               {},
                               isOnlyProven(record) ? tr("to record")
                               : record.isShared    ? tr("shared")
                                                    : QString()};
    m_rows->setRows(rows);
    m_list->setEmptyText(m_memory.solved().isEmpty() ? tr("None yet. “Find Past Bugs” takes them from your git "
                                                          "history, and “This Is the Bug” records the one at hand.")
                                                     : tr("No solved bug matches."));
    const auto found = std::ranges::find(m_listed, m_chosen.id, &SolvedRecord::id);
    const int row = found != m_listed.end() ? int(found - m_listed.begin()) : m_listed.isEmpty() ? -1 : 0;
    m_list->showRow(row);
    m_chosen = m_listed.value(row);
    showChosen();
}

bool SolvedPane::isOnlyProven(const SolvedRecord& record) const
{
    return std::ranges::count(m_memory.proven(), record.id, &SolvedRecord::id) > 0;
}

void SolvedPane::showChosen()
{
    m_accept->setVisible(isOnlyProven(m_chosen));
    m_share->setVisible(!isOnlyProven(m_chosen));
    m_share->setEnabled(!m_chosen.id.isEmpty() && !m_chosen.isShared);
    m_write->setEnabled(!m_chosen.id.isEmpty());
    m_forget->setEnabled(!m_chosen.id.isEmpty());
    m_details->setPage(m_chosen.id.isEmpty() ? RichText() : pageOfSolvedBug(m_chosen, isOnlyProven(m_chosen)));
}

void SolvedPane::askToShare()
{
    m_listing.start([store = SolvedStore(m_memory.folder()),
                     record = m_chosen](const Task& task) { return store.filesToShare(record, task); },
                    [this, record = m_chosen](const OutgoingFiles& files) {
                        connect(showFileList(files, tr("Share a Solved Bug"), tr("&Share"), this), &QDialog::accepted,
                                this, [this, record] { m_memory.share(record); });
                    });
}

void SolvedPane::askToImport()
{
    QDialog* dialog = newDialog(tr("Import Past Bugs"), this);
    auto* form = new QFormLayout;
    const auto addField = [form](const char* name, const QString& label, const QString& placeholder, bool isFolder) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setPlaceholderText(placeholder);
        form->addRow(label, isFolder ? row({field, browseButton(field, QFileDialog::Directory, label)}) : row({field}));
        return field;
    };
    QLineEdit* folder = addField("pastBugs", tr("Bugs"), tr("the folder with bugs.jsonl and the reports"), true);
    QLineEdit* sources =
        addField("pastSources", tr("Sources"), tr("the folder with each bug's source, under its id"), true);
    QLineEdit* only =
        addField("pastOnly", tr("Only"), tr("projects or bugs, with commas between; all by default"), false);
    auto* shares = new QCheckBox(tr("Share them in .faultline/solved"));
    QDialogButtonBox* buttons = buttonsOf(dialog, QDialogButtonBox::Cancel);
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole)->setObjectName("confirmPastBugs");
    dialog->setLayout(column({form, shares, buttons}, {16, 16, 16, 16}, 10));
    dialog->resize(640, 0);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_workBar.offer(importOf({m_memory.folder(), folder->text().trimmed(), sources->text().trimmed(),
                                  only->text().remove(' ').split(',', Qt::SkipEmptyParts), shares->isChecked()}));
    });
    dialog->open();
}

} // namespace faultline
