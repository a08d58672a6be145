#pragma once

#include "session/InvestigationDocument.h"
#include "session/Job.h"
#include "workflows/ImportInvestigation.h"

namespace faultline {

class Autosaver;
class ModelAccess;
class WorkStatus;

/// Opens investigations in the document. The one that is open, and all work on it, stays until the next is ready, so a
/// failed import loses nothing.
class ImportController : public QObject {
    Q_OBJECT

public:
    ImportController(InvestigationDocument& document, Autosaver& autosaver, const ModelAccess& models,
                     WorkStatus& status);

    void import(const ImportRequest& request);
    void openExample(const QString& name);
    void openUntouchedExample(const QString& name);
    /// One from the user's store.
    void reopen(qint64 id);
    /// Opens what a run of the tests has given so far, or in the end. It keeps the user's place in earlier results of
    /// that run, and their edits.
    void showRun(const Investigation& investigation, Opening::Source source);
    /// What was last given to `import`.
    const ImportRequest& lastRequest() const { return m_lastRequest; }

Q_SIGNALS:
    /// Another investigation has been asked for.
    void started();
    /// `lastRequest` could not be read, and the user may want to change it. Other failures go to the status.
    void importFailed(const QString& message);

private:
    enum class Loading { Reports, SavedFile, Example, Lesson, Store };

    void load(Loading what, const std::function<OpenedInvestigation(const Task&)>& read);
    /// With the model of the open investigation, if that has one.
    Investigation withOpenModel(Investigation investigation) const;

    InvestigationDocument& m_document;
    Autosaver& m_autosaver;
    const ModelAccess& m_models;
    Job m_job;
    Loading m_loading = Loading::Reports;
    ImportRequest m_lastRequest;
};

} // namespace faultline
