#pragma once

#include "session/Session.h"

#include <QMainWindow>

namespace faultline {

class Banner;
class LessonBar;
class ExportActions;
class Pages;
class ReportWatcher;
class RunControls;

/// Assembles the pages and the actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    /// Reports, a saved file or a homework.
    void open(const ImportRequest& request);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void followModel();
    void followMemory();
    void addViewMenu();
    void addTeachingMenu();
    void fitToScreen();
    void followFailures();
    /// Leaves the open investigation's pages if `folder` is another project. Gives whether it is.
    bool leaveFor(const QString& folder);
    void askToOpen();
    void askForMemory();
    void askToImport(const ImportRequest& start);
    void askToMapPaths();
    void announce();

    Session m_session;
    std::unique_ptr<RunControls> m_runControls;
    Banner* m_banner;
    std::unique_ptr<ReportWatcher> m_watcher;
    std::unique_ptr<ExportActions> m_exportActions;
    Pages* m_pages;
    LessonBar* m_lessonBar;

    QString m_modelWarning;
    QString m_memoryWarning;
    /// It concerns another project than the open one, so it is shown on the start page alone.
    QString m_foreignFailure;
};

} // namespace faultline
