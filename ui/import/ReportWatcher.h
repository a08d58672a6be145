#pragma once

#include "investigation/saving/RunChanges.h"
#include "session/Job.h"
#include "workflows/ImportInvestigation.h"

namespace faultline {

class Autosaver;
class Banner;
class ImportController;
class InvestigationDocument;

/// Offers to read the reports again when they change on disk, and then tells what is new in them.
class ReportWatcher : public QObject {
    Q_OBJECT

public:
    /// `isBusy` says that Faultline is writing reports itself.
    ReportWatcher(InvestigationDocument& document, Autosaver& autosaver, ImportController& imports, Banner* banner,
                  std::function<bool()> isBusy, QWidget* window);

    void reload();
    void showChanges();

private:
    void start();
    void look();

    InvestigationDocument& m_document;
    ImportController& m_imports;
    Banner* m_banner;
    QWidget* m_window;
    std::function<bool()> m_isBusy;
    QTimer m_timer;
    Job m_job;

    ImportRequest m_request;
    /// The reports as the user last heard of them, and as they were at the last look.
    std::optional<QByteArray> m_known;
    QByteArray m_seen;
    std::optional<RunChanges> m_changes;
};

} // namespace faultline
