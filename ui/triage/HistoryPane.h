#pragma once

#include "common/LinkedText.h"
#include "session/Job.h"

namespace faultline {

class InvestigationDocument;
class SourcePane;

/// The last change to the line that the source pane is on.
class HistoryPane : public LinkedText {
    Q_OBJECT

public:
    HistoryPane(InvestigationDocument& document, const SourcePane& source);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    InvestigationDocument& m_document;
    const SourcePane& m_source;
    Job m_job;
};

} // namespace faultline
