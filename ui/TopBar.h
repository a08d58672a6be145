#pragma once

#include <QToolBar>

namespace faultline {

class InvestigationDocument;
class ModelAccess;
class StageController;
class WorkStatus;

/// The ways in, what the reports say, the work in progress with its Cancel, and the choice of engine.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    TopBar(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages, WorkStatus& status,
           const QList<QAction*>& waysIn, QAction* showEvidence, QAction* showModels);

    /// What concerns the open investigation is shown only above its own pages.
    void setShowingInvestigation(bool isShowing);

private:
    QWidget* makeProgress();

    InvestigationDocument& m_document;
    WorkStatus& m_status;
    QList<QAction*> m_ofInvestigation;
};

} // namespace faultline
