#include "exports/ExportActions.h"

#include "common/Banner.h"
#include "common/Browse.h"
#include "common/FileListDialog.h"
#include "exports/ExerciseDialog.h"
#include "investigation/ModelUsage.h"
#include "investigation/saving/SavedFile.h"
#include "session/InvestigationDocument.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"
#include "workflows/ExportResults.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QMenu>

namespace faultline {

ExportActions::ExportActions(InvestigationDocument& document, Banner* banner, QWidget* window)
    : m_document(document), m_banner(banner), m_window(window)
{
    connect(&m_queue, &WriteQueue::failed, this,
            [this](const QString& message) { m_banner->tell(Banner::Failure, message); });
}

void ExportActions::fill(QMenu* menu)
{
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         const std::function<void()>& act) {
        QAction* action = menu->addAction(text, keys, this, act);
        action->setObjectName(name);
        action->setEnabled(false);
        connect(&m_document, &InvestigationDocument::resultsChanged, action,
                [this, action] { action->setEnabled(bool(m_document.results())); });
    };
    add(tr("&Save as a File…"), "saveFile", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { askToSave(); });
    add(tr("Save as an E&xercise…"), "saveExercise", {},
        [this] { askForExercise(m_document, m_window, [this] { askToSave(); }); });
    add(tr("Export a &Report…"), "exportReport", Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { askToExport(); });
    add(tr("&Copy as Markdown"), "copyMarkdown", Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyAsMarkdown(); });
}

QString ExportActions::suggestedName() const
{
    return fileNameOf(m_document.investigation()->bug().sources().folder());
}

void ExportActions::askToExport()
{
    const std::span<const ExportFormat> formats = exportFormats().subspan(1);
    QStringList filters;
    for (const ExportFormat& format : formats)
        filters << QString("%1 (*.%2)").arg(Tr::tr(format.name), format.extension);
    browseToSave(m_window, tr("Export a Report"), suggestedName(), filters,
                 [this, formats, request = exportRequest()](const QString& path, int filter) mutable {
                     request.format = &formats[filter];
                     m_banner->tell(Banner::Notice, tr("Writing %1…").arg(path));
                     m_queue.add(
                         [request, path] { writeAtomically(path, exportResults(request, Task()).toUtf8()); },
                         [this, path] { m_banner->tell(Banner::Success, tr("The report is in %1.").arg(path)); });
                 });
}

void ExportActions::copyAsMarkdown()
{
    ExportRequest request = exportRequest();
    request.format = &*std::ranges::find(exportFormats(), &asMarkdown, &ExportFormat::write);
    m_queue.add([request] { return exportResults(request, Task()); },
                [this](const QString& text) {
                    QGuiApplication::clipboard()->setText(text);
                    m_banner->tell(Banner::Success, tr("The report is on the clipboard."));
                });
}

ExportRequest ExportActions::exportRequest() const
{
    const ViewState view = m_document.view();
    return {.investigation = *m_document.investigation(), .level = view.level, .notes = view.notes};
}

void ExportActions::askToSave()
{
    m_queue.add([investigation = *m_document.investigation(),
                 view = m_document.view()] { return planSave(investigation, view, Task()); },
                [this](const SavePlan& plan) {
                    QDialog* list = showFileList(plan.files, tr("Save as a File"), tr("&Save…"), m_window);
                    auto* prompts =
                        new QCheckBox(tr("Also save the model's &prompts and replies, which may quote other files"));
                    prompts->setObjectName("savePrompts");
                    qobject_cast<QBoxLayout*>(list->layout())->insertWidget(list->layout()->count() - 1, prompts);
                    prompts->setVisible(!wholeTranscript(plan.investigation).exchanges.value(0).prompt.isEmpty());
                    connect(list, &QDialog::accepted, this, [this, chosen = plan, prompts]() mutable {
                        chosen.keepsPrompts = prompts->isChecked();
                        askWhereToSave(chosen);
                    });
                });
}

void ExportActions::askWhereToSave(const SavePlan& plan)
{
    browseToSave(
        m_window, tr("Save as a File"), suggestedName(),
        {tr("Faultline investigation") + " (*" + savedFileExtension + ')'}, [this, plan](const QString& path, int) {
            m_banner->tell(Banner::Notice, tr("Writing %1…").arg(path));
            m_queue.add([=] { saveInvestigation(path, plan, Task()); },
                        [this, path] {
                            m_banner->tell(Banner::Success, tr("Saved as %1. It opens without the project.").arg(path));
                        });
        });
}

} // namespace faultline
