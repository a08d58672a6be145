#include "stages/SolveDialog.h"

#include "common/Browse.h"
#include "common/FileListDialog.h"
#include "common/Widgets.h"
#include "investigation/RecordSolved.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace faultline {

SolveDialog::SolveDialog(Investigation investigation, const Results& results, MethodRef chosen, int line,
                         QWidget* parent)
    : QDialog(parent), m_investigation(std::move(investigation)), m_line(line), m_title(new QLineEdit),
      m_list(new QListWidget), m_source(new QComboBox), m_where(new QLineEdit),
      m_browse(browseButton(m_where, QFileDialog::ExistingFile, tr("Patch"))),
      m_shares(new QCheckBox(tr("Share it in .faultline/solved, with the source as it was"))),
      m_status(wrappedLabel({}, "notice")), m_record(primaryButton(tr("Record as Solved"), "recordSolved"))
{
    constexpr size_t offered = 30;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("This Is the Bug"));
    if (chosen)
        m_methods.push_back(chosen);
    for (const Suspect& suspect : results.suspects(Level::Method)) {
        if (suspect.method != chosen && m_methods.size() < offered)
            m_methods.push_back(suspect.method);
    }
    for (const MethodRef method : m_methods) {
        const QString place = linkTo({method.file->path, method == chosen && line ? line : method->line}).text;
        (new QListWidgetItem(method.qualifiedName() + " · " + place, m_list))
            ->setCheckState(method == chosen ? Qt::Checked : Qt::Unchecked);
    }
    const Bug& bug = m_investigation.bug();
    m_title->setObjectName("solvedTitle");
    m_title->setPlaceholderText(bug.evidence().tests[bug.symptoms().front().test].name);
    m_list->setObjectName("faultyMethods");
    m_list->setSpacing(3);
    m_source->setObjectName("fixSource");
    m_source->setAccessibleName(tr("Fix"));
    m_source->addItem(tr("Not fixed yet"), int(FixSource::None));
    m_source->addItem(tr("What has changed since the tests failed"), int(FixSource::EditsSinceImport));
    m_source->addItem(tr("All that is not committed"), int(FixSource::WorkingTree));
    m_source->addItem(tr("A commit"), int(FixSource::Commit));
    m_source->addItem(tr("A patch file"), int(FixSource::Patch));
    m_where->setObjectName("fixWhere");
    m_where->setAccessibleName(tr("Commit or patch file"));
    m_shares->setObjectName("shareBug");
    m_status->setObjectName("solveStatus");
    m_status->hide();
    m_record->setDefault(true);
    QPushButton* cancel = button(tr("Cancel"), "cancelSolved");
    auto* form = new QFormLayout;
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Faulty methods"), m_list);
    form->addRow(tr("Fix"), row({m_source, {m_where, 1}, m_browse}));
    form->addRow({}, wrappedLabel(tr("The methods that the fix changes count as faulty too. A bug that is not fixed "
                                     "yet can be recorded again later."),
                                  "dim"));
    form->addRow({}, m_shares);
    setLayout(column({form, m_status, row({nullptr, cancel, m_record})}, {16, 16, 16, 16}, 10));
    resize(660, 420);

    connect(m_source, &QComboBox::activated, this, [this] {
        m_where->setText(fixSource() == FixSource::Commit ? "HEAD" : "");
        refresh();
    });
    connect(m_list, &QListWidget::itemChanged, this, &SolveDialog::refresh);
    connect(m_record, &QPushButton::clicked, this, &SolveDialog::record);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_job, &Job::runningChanged, this, &SolveDialog::refresh);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_status->setText(message);
        m_status->show();
    });
    refresh();
}

void SolveDialog::setFixSource(FixSource source)
{
    m_source->setCurrentIndex(m_source->findData(int(source)));
    refresh();
}

FixSource SolveDialog::fixSource() const
{
    return FixSource(m_source->currentData().toInt());
}

void SolveDialog::refresh()
{
    const FixSource source = fixSource();
    m_where->setVisible(source == FixSource::Commit || source == FixSource::Patch);
    m_browse->setVisible(source == FixSource::Patch);
    m_record->setEnabled(!m_job.isRunning() && (!tickedRows().isEmpty() || source != FixSource::None));
}

QList<int> SolveDialog::tickedRows() const
{
    QList<int> rows;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            rows << row;
    }
    return rows;
}

void SolveDialog::record()
{
    SolvedBugRequest request{.investigation = m_investigation,
                             .fixSource = fixSource(),
                             .fixName = m_where->text().trimmed(),
                             .title = m_title->text()};
    for (const int row : tickedRows())
        request.faults << faultIn(m_methods[row], row == 0 && m_line ? QList{m_line} : QList<int>());
    m_status->hide();
    // Sharing comes after, once the user has seen which files would go.
    m_job.start([request](const Task& task) { return recordSolvedBug(request, task).record; },
                [this](const SolvedRecord& record) {
                    if (m_shares->isChecked())
                        askToShare(record);
                    else
                        finish(record);
                });
}

void SolveDialog::askToShare(const SolvedRecord& record)
{
    const SolvedStore store(m_investigation.bug().sources().folder());
    const auto share = [this, store, record] {
        m_job.start(
            [store, record](const Task& task) {
                store.share(record, task);
                return record;
            },
            [this](const SolvedRecord& shared) { finish(shared); });
    };
    m_job.start([store, record](const Task& task) { return store.filesToShare(record, task); },
                [this, share, record](const OutgoingFiles& files) {
                    const QDialog* list = showFileList(files, tr("Share a Solved Bug"), tr("&Share"), this);
                    connect(list, &QDialog::accepted, this, share);
                    connect(list, &QDialog::rejected, this, [this, record] { finish(record); });
                });
}

void SolveDialog::finish(const SolvedRecord& record)
{
    Q_EMIT recorded(record.id, record.culprits());
    accept();
}

} // namespace faultline
