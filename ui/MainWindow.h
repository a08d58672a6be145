#pragma once

#include "session/Session.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace faultline {

class Banner;
class MemoryPage;
class RunControls;
class TriagePage;

/// Assembles the pages and the actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum PageId { Welcome, Triage, Heatmap, Memory, Models };

    void addFileMenu();
    void followModel();
    void followMemory();
    void addViewMenu();
    void addGoMenu();
    void showPage(PageId page);
    void askToImport(const ImportRequest& start);
    void askToMapPaths();
    void announce(const QStringList& changedFiles);
    QString lastProject() const;

    Session m_session;
    std::unique_ptr<RunControls> m_runControls;
    Banner* m_banner;
    QStackedWidget* m_pages;
    TriagePage* m_triage;
    MemoryPage* m_memory;
    QActionGroup* m_pageActions;
    QList<QAction*> m_needInvestigation;
    ImportRequest m_lastRequest;
    QString m_modelWarning;
    QString m_memoryWarning;
};

} // namespace faultline
