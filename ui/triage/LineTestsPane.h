#pragma once

#include <QWidget>

class QLabel;

namespace faultline {

class ItemList;
class Session;
class TestListModel;

/// The failing and passing tests that ran the selected line.
class LineTestsPane : public QWidget {
    Q_OBJECT

public:
    explicit LineTestsPane(Session& session);

private:
    void followSelection();

    Session& m_session;
    QLabel* m_title;
    QLabel* m_runs;
    TestListModel* m_model;
    ItemList* m_list;
};

} // namespace faultline
