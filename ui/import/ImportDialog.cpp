#include "import/ImportDialog.h"

#include "bug/LatestRun.h"
#include "common/Browse.h"
#include "common/Widgets.h"
#include "support/Folders.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace faultline {
namespace {

constexpr int pathsRole = Qt::UserRole;
/// Surefire and Gradle write a file for each class; more than this many in a folder become one row.
constexpr int maxRowsPerFolder = 3;

QLabel* labelFor(const QString& text, QWidget* field)
{
    QLabel* label = plainLabel(text, "heading");
    label->setBuddy(field);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

} // namespace

ImportDialog::ImportDialog(const ImportRequest& start, QWidget* parent)
    : QDialog(parent), m_project(new QLineEdit(start.projectFolder)), m_reports(new QTreeWidget),
      m_status(wrappedLabel({}, "dim")), m_pasted(new QPlainTextEdit(start.pastedText)),
      m_import(primaryButton(tr("Import"), "confirmImport"))
{
    setWindowTitle(tr("Import"));
    resize(760, 540);
    m_project->setObjectName("projectFolder");
    m_project->setPlaceholderText(tr("The folder that holds the source and the tests"));
    m_reports->setObjectName("reportList");
    m_reports->setHeaderLabels({tr("Report"), tr("Format"), tr("Run")});
    m_reports->setRootIsDecorated(false);
    m_reports->setTextElideMode(Qt::ElideMiddle);
    m_reports->header()->setStretchLastSection(false);
    m_reports->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_reports->header()->resizeSection(1, 140);
    m_reports->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_pasted->setObjectName("pastedText");
    m_pasted->setTabChangesFocus(true);
    m_pasted->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_pasted->setPlaceholderText(tr("Java, Python, C, C++, Go, Node, Rust or .NET. It is enough for a first answer."));
    auto* browseProject = new QPushButton(tr("&Browse…"));
    auto* addFiles = new QPushButton(tr("Add &Files…"));
    auto* addFolder = new QPushButton(tr("Add F&older…"));
    for (QPushButton* button : {browseProject, addFiles, addFolder})
        button->setAutoDefault(false);
    QDialogButtonBox* buttons = buttonsOf(this, QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    QPushButton* run = button(tr("Run the &Tests Instead…"), "runInstead");
    run->setAutoDefault(false);
    buttons->addButton(run, QDialogButtonBox::ResetRole);
    connect(run, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT runRequested(request().projectFolder);
    });
    setLayout(column({labelFor(tr("&Project"), m_project),
                      row({m_project, browseProject}),
                      labelFor(tr("Test and coverage &reports"), m_reports),
                      {m_reports, 3},
                      row({{m_status, 1}, addFiles, addFolder}),
                      labelFor(tr("No reports? Paste a &stack trace or console log"), m_pasted),
                      {m_pasted, 2},
                      buttons},
                     {14, 8, 14, 14}, 8));
    m_import->setDefault(true);

    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::search);
    connect(m_project, &QLineEdit::textChanged, this, [this] {
        m_search.cancel();
        qDeleteAll(std::exchange(m_foundRows, {}));
        m_typingPause.start();
        validate();
    });
    connect(m_reports, &QTreeWidget::itemChanged, this, &ImportDialog::validate);
    connect(m_pasted, &QPlainTextEdit::textChanged, this, &ImportDialog::validate);
    connect(&m_search, &Job::failed, m_status, &QLabel::setText);
    connect(browseProject, &QPushButton::clicked, this, [this] {
        browse(this, QFileDialog::Directory, tr("Project Folder"), request().projectFolder,
               [this](const QStringList& paths) { m_project->setText(paths.value(0)); });
    });
    const auto add = [this](const QStringList& paths) { addChosen(paths); };
    connect(addFiles, &QPushButton::clicked, this, [this, add] {
        browse(this, QFileDialog::ExistingFiles, tr("Reports or Archives"), request().projectFolder, add);
    });
    connect(addFolder, &QPushButton::clicked, this, [this, add] {
        browse(this, QFileDialog::Directory, tr("Folder of Reports"), request().projectFolder, add);
    });
    addChosen(start.reports);
    search();
}

ImportRequest ImportDialog::request() const
{
    const QString folder = typedPath(m_project->text());
    ImportRequest request{folder, {}, m_pasted->toPlainText().trimmed()};
    for (int row = 0; row < m_reports->topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem* item = m_reports->topLevelItem(row); item->checkState(0) == Qt::Checked)
            request.reports << item->data(0, pathsRole).toStringList();
    }
    return request;
}

void ImportDialog::search()
{
    const QString folder = request().projectFolder;
    if (!QFileInfo(folder).isDir())
        return m_status->setText(folder.isEmpty() ? tr("Choose a project, and its reports will be found.")
                                                  : tr("There is no such folder."));
    m_status->setText(tr("Looking for reports…"));
    m_search.start([folder](const Task& task) { return findLatestRun(folder, task); },
                   [this](const LatestRun& run) { showFound(run); });
}

void ImportDialog::showFound(const LatestRun& run)
{
    const ImportRequest chosen = request();
    // What the user brought is what they mean; reports lying in the project may be from another run.
    const bool wantsFound = chosen.reports.isEmpty() && chosen.pastedText.isEmpty();
    // By the reason to leave them out, which puts those that are taken first, and then by folder and format.
    std::map<std::tuple<QString, QString, QString>, QStringList> groups;
    const auto add = [&](const ReportRead& report, const QString& reason) {
        if (!chosen.reports.contains(report.name))
            groups[{reason, folderOf(report.name), report.format}] << report.name;
    };
    for (const ReportRead& report : run.taken)
        add(report, {});
    for (const LatestRun::Left& each : run.left)
        add(each.report, each.reason);
    for (const auto& [group, paths] : groups) {
        const auto addFound = [&, &key = group](const QString& label, const QStringList& files) {
            const auto& [reason, folder, format] = key;
            m_foundRows << addRow(label, format, files, wantsFound && reason.isEmpty());
            m_foundRows.last()->setText(2, reason.isEmpty() ? tr("the latest") : reason);
        };
        if (paths.size() > maxRowsPerFolder) {
            const QString folder = run.shortName(std::get<1>(group));
            addFound(tr("%1 (%n file(s))", nullptr, int(paths.size())).arg(folder.isEmpty() ? "." : folder), paths);
            continue;
        }
        for (const QString& path : paths)
            addFound(run.shortName(path), {path});
    }
    QString status = tr("Found %n report(s) in the project.", nullptr, int(run.taken.size() + run.left.size()));
    if (!run.left.isEmpty())
        status += ' ' + tr("Those that are not from the latest run are left out.");
    m_status->setText(run.taken.isEmpty() ? tr("None found in the project. Add some, or have Faultline run the tests.")
                                          : status);
    validate();
}

void ImportDialog::addChosen(const QStringList& paths)
{
    for (const QString& path : paths)
        addRow(path, tr("added by you"), {path}, true);
    validate();
}

QTreeWidgetItem* ImportDialog::addRow(const QString& label, const QString& format, const QStringList& paths,
                                      bool isChecked)
{
    auto* item = new QTreeWidgetItem({label, format});
    item->setData(0, pathsRole, paths);
    item->setCheckState(0, isChecked ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(0, plainToolTip(label));
    m_reports->addTopLevelItem(item);
    return item;
}

void ImportDialog::validate()
{
    const ImportRequest chosen = request();
    m_import->setEnabled(QFileInfo(chosen.projectFolder).isDir() &&
                         (!chosen.reports.isEmpty() || !chosen.pastedText.isEmpty()));
}

} // namespace faultline
