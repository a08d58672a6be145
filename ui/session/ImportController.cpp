#include "session/ImportController.h"

#include "session/Autosaver.h"
#include "session/Examples.h"
#include "session/ModelAccess.h"
#include "session/WorkStatus.h"

namespace faultline {

ImportController::ImportController(InvestigationDocument& document, Autosaver& autosaver, const ModelAccess& models,
                                   WorkStatus& status)
    : m_document(document), m_autosaver(autosaver), m_models(models)
{
    status.watch(m_job);
    connect(&status, &WorkStatus::cancelRequested, &m_job, &Job::cancel);
    connect(&m_job, &Job::failed, this, [this, &status](const QString& message) {
        if (m_loading == Loading::Reports)
            Q_EMIT importFailed(message);
        else
            Q_EMIT status.failed(message);
    });
}

void ImportController::import(const ImportRequest& request)
{
    m_lastRequest = request;
    load(request.opensSavedFile() ? Loading::SavedFile : Loading::Reports,
         [request](const Task& task) { return importInvestigation(request, task).opened; });
}

void ImportController::openExample(const QString& name)
{
    load(Loading::Example,
         [name](const Task& task) { return importInvestigation({unpackExample(name, task)}, task).opened; });
}

void ImportController::openUntouchedExample(const QString& name)
{
    load(Loading::Lesson,
         [name](const Task& task) { return importInvestigation({unpackUntouchedExample(name, task)}, task).opened; });
}

void ImportController::reopen(qint64 id)
{
    m_autosaver.flush();
    load(Loading::Store, [store = m_autosaver.store(), id](const Task& task) { return store.open(id, task); });
}

void ImportController::load(Loading what, const std::function<OpenedInvestigation(const Task&)>& read)
{
    Q_EMIT started();
    m_loading = what;
    m_job.start(read, [this, what](OpenedInvestigation loaded) {
        Opening opening{.changedFiles = loaded.changedFiles, .storedAs = loaded.storedAs};
        if (what == Loading::Store)
            opening.source = Opening::Store;
        else if (what == Loading::SavedFile)
            opening.source = Opening::SavedFile;
        else if (what != Loading::Lesson)
            loaded.investigation = withOpenModel(loaded.investigation);
        if (what == Loading::Reports || what == Loading::SavedFile)
            opening.namedReports = m_lastRequest.reports;
        m_document.open(std::move(loaded.investigation), loaded.view, opening);
    });
}

void ImportController::showRun(const Investigation& investigation, Opening::Source source)
{
    m_job.cancel();
    if (!m_document.isFromRunningTests()) {
        m_document.open(withOpenModel(investigation), {}, {.source = source});
        return;
    }
    StageInputs inputs = m_document.investigation()->inputs();
    inputs.memory = investigation.memory();
    if (inputs.changes.base.isEmpty())
        inputs.changes = investigation.changes();
    ViewState view = m_document.view();
    if (m_document.isAtOfferedPlace())
        view.location = {};
    m_document.open({investigation.sharedWholeRun(), inputs}, view, {.source = source, .continuesRun = true});
}

Investigation ImportController::withOpenModel(Investigation investigation) const
{
    if (m_models.profileOf(m_document.investigation())) {
        StageInputs inputs = investigation.inputs();
        inputs.settings = m_document.investigation()->settings();
        investigation.setInputs(inputs);
    }
    return investigation;
}

} // namespace faultline
