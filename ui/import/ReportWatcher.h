#pragma once

#include "session/Session.h"

namespace faultline {

class Banner;

/// Offers to read the reports again when they change on disk, and then tells what is new in them.
class ReportWatcher : public QObject {
    Q_OBJECT

public:
    /// `isBusy` says that Faultline is writing reports itself.
    ReportWatcher(Session& session, Banner* banner, std::function<bool()> isBusy, QWidget* window);

    void reload();
    void showChanges();

private:
    void start();
    void look();

    Session& m_session;
    Banner* m_banner;
    QWidget* m_window;
    std::function<bool()> m_isBusy;
    QTimer m_timer;
    Job m_job;
    std::optional<ImportRequest> m_asked;
    ImportRequest m_request;
    /// The reports as the user last heard of them, and as they were at the last look.
    std::optional<QByteArray> m_known;
    QByteArray m_seen;
    std::optional<RunChanges> m_changes;
};

} // namespace faultline
