#pragma once

#include "common/LinkedText.h"
#include "session/Job.h"


namespace faultline {

class InvestigationDocument;

/// The last change to the selected line.
class HistoryPane : public LinkedText {
    Q_OBJECT

public:
    explicit HistoryPane(InvestigationDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    InvestigationDocument& m_document;
    Job m_job;
};

} // namespace faultline
