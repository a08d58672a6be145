#pragma once

#include <QWidget>

class QLabel;

namespace faultline {

class InvestigationDocument;
class ItemList;
class TestListModel;

/// The failing and passing tests that ran the selected line.
class LineTestsPane : public QWidget {
    Q_OBJECT

public:
    explicit LineTestsPane(InvestigationDocument& document);

private:
    void followSelection();

    InvestigationDocument& m_document;
    QLabel* m_title;
    QLabel* m_runs;
    TestListModel* m_model;
    ItemList* m_list;
};

} // namespace faultline
