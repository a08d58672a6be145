#pragma once

#include "session/Job.h"
#include "spectrum/SpectrumModels.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace faultline {

class InvestigationDocument;
class ItemList;
class LinkedText;
class MatrixView;

/// Tests by lines, a formula worked out, and what would be if the tests had gone otherwise.
class SpectrumPage : public QWidget {
    Q_OBJECT

public:
    explicit SpectrumPage(InvestigationDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSide();
    void load();
    void adopt(std::shared_ptr<SpectrumTable> table);
    void followSelection();
    /// Gives the chosen test the other outcome, or switches it off or on.
    void alter(bool flips);
    void bringTestsForward();
    void rerank();
    void explain();

    InvestigationDocument& m_document;
    Job m_loading;
    std::shared_ptr<SpectrumTable> m_table;
    QStackedWidget* m_stack;
    QLabel* m_empty;
    QComboBox* m_files;
    QComboBox* m_formula;
    MatrixView* m_matrix;
    QPushButton* m_bring;
    QLabel* m_test;
    QPushButton* m_switch;
    QPushButton* m_reset;
    LinkedText* m_working;
    RankedLinesModel* m_ranking;
    ItemList* m_list;
};

} // namespace faultline
