#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace faultline {

struct Advice;
class Banner;
class EntriesPane;
class MemoryWorkBar;
class MemoryDocument;
struct Session;
class SolvedPane;

/// A project's memory: its entries, its solved bugs and its summaries.
class MemoryPage : public QWidget {
    Q_OBJECT

public:
    explicit MemoryPage(Session& session);

    /// An entry or a solved bug.
    void reveal(const QString& id);
    /// Opens the editor on a draft, unless another is open in it.
    void writeEntry(const Advice& draft, const QStringList& fromBugs = {});
    void focusSearch();

private:
    enum Tab { EntriesTab, SolvedTab, SummariesTab };

    QPushButton* addHistoryButton(const char* name, QKeySequence::StandardKey keys, void (MemoryDocument::*go)());
    void refresh();
    void showProblems();
    void learn();
    void askForHistory();

    MemoryDocument& m_memory;
    QTabBar* m_tabs;
    QLabel* m_project;
    Banner* m_problems;
    QString m_problemsTold;
    MemoryWorkBar* m_workBar;
    EntriesPane* m_entries;
    SolvedPane* m_solved;
    QStackedWidget* m_panes;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_new;
    QPushButton* m_history;
    QPushButton* m_learn;
};

} // namespace faultline
