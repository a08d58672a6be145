#pragma once

#include "run/TestRunController.h"

class QAction;
class QMenu;

namespace faultline {

class Banner;
class ImportController;
class InvestigationDocument;
class PinpointController;

/// The actions that run tests, and what the window says of a run.
class RunControls : public QObject {
    Q_OBJECT

public:
    RunControls(InvestigationDocument& document, ImportController& imports, const PinpointController& pinpoint,
                Banner* banner, QWidget* window);

    QAction* runAction() const { return m_runAction; }
    QWidget* panel() const { return m_panel; }
    TestRunController& run() { return m_run; }
    void fill(QMenu* menu) const;
    void ask(const QString& projectFolder, const QStringList& only = {});
    void rerunFailing();

Q_SIGNALS:
    /// The tests that failed have passed in a rerun.
    void turnedGreen(const QString& summary);

private:
    /// With RunPlan::only, it is a rerun of what failed in the open investigation.
    void start(const RunPlan& plan);
    QString openProject() const;
    void explain(const QString& message, ErrorCode code);
    void enableActions();

    InvestigationDocument& m_document;
    const PinpointController& m_pinpoint;
    Banner* m_banner;
    QWidget* m_window;
    TestRunController m_run;
    Job m_choosing;
    /// The user has given a command for rerunning the open failures, which counts before the one that wrote the
    /// reports.
    bool m_isCommandCorrected = false;
    QWidget* m_panel;
    QAction* m_runAction;
    QAction* m_rerunAction;
    QAction* m_cancelAction;
};

} // namespace faultline
