#include "import/ReportWatcher.h"

#include "common/Banner.h"
#include "common/LinkedText.h"
#include "common/Widgets.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/SavedFile.h"
#include "session/Autosaver.h"
#include "session/ImportController.h"
#include "session/InvestigationDocument.h"
#include "support/Files.h"
#include "support/Folders.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>

namespace faultline {

namespace {

constexpr int maxListed = 100;

/// Empty if none of them is there.
QByteArray stampOfReports(const QStringList& paths, const Task& task)
{
    QFileInfoList files;
    for (const QString& path : paths) {
        if (QFileInfo(path).isFile())
            files << QFileInfo(path);
        for (const QString& below : QFileInfo(path).isDir() ? filesBelow(path, task) : QStringList())
            files << QFileInfo(path + '/' + below);
    }
    return files.isEmpty() ? QByteArray() : stampOf(files);
}

} // namespace

ReportWatcher::ReportWatcher(InvestigationDocument& document, Autosaver& autosaver, ImportController& imports,
                             Banner* banner, std::function<bool()> isBusy, QWidget* window)
    : m_document(document), m_imports(imports), m_banner(banner), m_window(window), m_isBusy(std::move(isBusy))
{
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &ReportWatcher::look);

    connect(&document, &InvestigationDocument::opened, this, &ReportWatcher::start);
    connect(&autosaver, &Autosaver::compared, this, [this](const RunChanges& changes) {
        m_changes = changes;
        if (m_banner->isHidden())
            m_banner->tell(Banner::Notice, changes.summary(), tr("What Changed…"), [this] { showChanges(); });
    });
}

void ReportWatcher::start()
{
    const Bug& run = m_document.investigation()->wholeRun();
    m_request = {run.sources().folder(), m_document.opening().namedReports};
    if (m_request.reports.isEmpty() && !isReceived(m_request.projectFolder)) {
        for (const ReportRead& report : run.evidence().reports)
            m_request.reports << report.name;
    }
    m_changes.reset();
    m_known.reset();
    m_job.cancel();
    m_timer.start();
    look();
}

void ReportWatcher::look()
{
    if (m_isBusy())
        m_known.reset();
    if (m_isBusy() || m_job.isRunning() || isReceived(m_request.projectFolder))
        return;
    m_job.start([paths = m_request.reports](const Task& task) { return stampOfReports(paths, task); },
                [this](const QByteArray& stamp) {
                    // Reports that are still being written change from one look to the next.
                    const bool isSettled = stamp == m_seen && !stamp.isEmpty();
                    m_seen = stamp;
                    if (!m_known) {
                        m_known = stamp;
                    } else if (isSettled && stamp != m_known) {
                        m_known = stamp;
                        m_banner->tell(Banner::Notice, tr("There are new reports on disk."), tr("Reload"),
                                       [this] { reload(); });
                    }
                });
}

void ReportWatcher::reload()
{
    ImportRequest request = m_request;
    request.reports.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    m_imports.import(request);
}

void ReportWatcher::showChanges()
{
    RichText page;
    page.paragraph(m_changes ? m_changes->summary()
                             : tr("No earlier run of this project is known to differ from this one."));
    const RunChanges changes = m_changes.value_or(RunChanges());
    const auto section = [&](const QString& heading, const auto& items, const auto& add) {
        if (!items.empty())
            page.heading(heading);
        std::for_each_n(items.begin(), std::min<qsizetype>(items.size(), maxListed), add);
    };
    const auto addTest = [&](int test) {
        page.link({.text = m_document.investigation()->wholeRun().evidence().tests[test].fullName(), .test = test});
    };
    section(tr("Newly failing"), changes.newlyFailing, addTest);
    section(tr("Mended"), changes.mended, addTest);
    section(tr("Failed then, and did not run now"), changes.gone, [&](const QString& name) { page.note(name); });
    section(tr("Source files that differ"), changes.changedFiles, [&](const QString& path) {
        page.link({path, {path, 1}});
    });
    section(tr("Still failing"), changes.stillFailing, addTest);

    QDialog* dialog = newDialog(tr("Since the Last Run"), m_window);
    auto* text = new LinkedText("runChanges");
    text->setAccessibleName(dialog->windowTitle());
    text->setPage(page);
    QDialogButtonBox* buttons = buttonsOf(dialog, QDialogButtonBox::Close);
    dialog->setLayout(column({text, buttons}, {10, 10, 10, 10}));
    dialog->resize(620, 440);
    connect(text, &LinkedText::followed, dialog, &QDialog::accept);
    connect(text, &LinkedText::followed, &m_document.selection(), &Selection::follow);
    connect(&m_document, &InvestigationDocument::opened, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace faultline
