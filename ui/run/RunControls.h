#pragma once

#include "run/TestRun.h"

class QAction;
class QMenu;

namespace faultline {

class Banner;

/// The actions that run tests, and what the window says of a run.
class RunControls : public QObject {
    Q_OBJECT

public:
    RunControls(Session& session, Banner* banner, QWidget* window);

    QAction* runAction() const { return m_runAction; }
    QWidget* panel() const { return m_panel; }
    TestRun& run() { return m_run; }
    void fill(QMenu* menu) const;
    void ask(const QString& projectFolder, const QStringList& only = {});

private:
    void start(RunPlan plan);
    QString openProject() const;
    void rerunFailing();
    void explain(const QString& message);
    void enableActions();

    Session& m_session;
    Banner* m_banner;
    QWidget* m_window;
    TestRun m_run;
    QWidget* m_panel;
    QAction* m_runAction;
    QAction* m_rerunAction;
    QAction* m_cancelAction;
};

} // namespace faultline
