#pragma once

#include "session/Job.h"
#include "session/WriteQueue.h"

#include <QWidget>

namespace faultline {

class CondensationModel;
class InvestigationDocument;
class WorkStatus;

/// The second stage: what was kept, for the user to keep more or drop some, and what each class is for.
class CondensationPane : public QWidget {
    Q_OBJECT

public:
    CondensationPane(InvestigationDocument& document, WorkStatus& status);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void loadSummaries();
    void saveSummary(const QModelIndex& index, const QString& brief);
    void giveVerdict(const QModelIndex& index, const QString& key, bool keep);

    InvestigationDocument& m_document;
    CondensationModel* m_model;
    Job m_loading;
    WriteQueue m_writes;
};

} // namespace faultline
