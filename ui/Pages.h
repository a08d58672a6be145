#pragma once

#include "PageId.h"
#include "investigation/Investigation.h"

#include <QStackedWidget>

class QActionGroup;
class QMenu;
class QToolBar;

namespace faultline {

class InvestigationDocument;
class MemoryPage;
class ReadingPage;
struct Session;
class TriagePage;
class WelcomePage;

/// The window's pages, and the ways from one to another.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    explicit Pages(Session& session);

    /// Puts an action for each page in `menu`, and gives a bar of the same.
    QToolBar* addNavigation(QMenu* menu);

    PageId current() const { return PageId(currentIndex()); }
    void showPage(PageId page);
    void showStage(Stage stage);
    /// Meanwhile no page that shows the ranking can be reached.
    void setAnswerHidden(bool isHidden);

    WelcomePage& welcome() const { return *m_welcome; }
    TriagePage& triage() const { return *m_triage; }
    MemoryPage& memory() const { return *m_memory; }
    ReadingPage& reading() const { return *m_reading; }

private:
    Session& m_session;
    WelcomePage* m_welcome;
    TriagePage* m_triage;
    MemoryPage* m_memory;
    ReadingPage* m_reading;
    QActionGroup* m_actions;
    bool m_hidesAnswer = false;
};

} // namespace faultline
