#pragma once

#include "session/WriteQueue.h"

class QMenu;

namespace faultline {

class Banner;
class Session;
struct SavePlan;

/// The actions that write the open investigation for someone else.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Session& session, Banner* banner, QWidget* window);

    void fill(QMenu* menu);

private:
    QString suggestedName() const;
    void askToExport();
    void copyAsMarkdown();
    void askToSave();
    void askWhereToSave(const SavePlan& plan);

    Session& m_session;
    Banner* m_banner;
    QWidget* m_window;
    /// A queue, so that one file is never dropped for the next.
    WriteQueue m_queue;
};

} // namespace faultline
