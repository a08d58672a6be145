#pragma once

#include "session/WriteQueue.h"

class QMenu;

namespace faultline {

class Banner;
class InvestigationDocument;
struct ExportRequest;
struct SavePlan;

/// The actions that write the open investigation for someone else.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(InvestigationDocument& document, Banner* banner, QWidget* window);

    void fill(QMenu* menu);

private:
    QString suggestedName() const;
    ExportRequest exportRequest() const;
    void askToExport();
    void copyAsMarkdown();
    void askToSave();
    void askWhereToSave(const SavePlan& plan);

    InvestigationDocument& m_document;
    Banner* m_banner;
    QWidget* m_window;
    /// A queue, so that one file is never dropped for the next.
    WriteQueue m_queue;
};

} // namespace faultline
