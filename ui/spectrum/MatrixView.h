#pragma once

#include "spectrum/SpectrumModels.h"

#include <QWidget>

class QScrollBar;
class QTableView;

namespace faultline {

/// The code with its counts and the tests. The bar beneath moves the tests alone, so the code stays in sight.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView();

    /// Also after its file has changed.
    void setTable(SpectrumTable* table);
    void refresh() { m_model->refresh(); }
    /// After the tests have been put in another order.
    void showFirstTests();
    /// Emits nothing.
    void showLine(int line);
    /// The chosen test's place among the table's.
    int column() const { return m_column; }
    bool isChosen(int section) const { return m_model->testAt(section) == m_column; }

Q_SIGNALS:
    void lineChosen(int line);
    void columnChosen();
    /// By a double click on the test.
    void flipRequested();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void chooseSection(int section);
    void unfold(const QModelIndex& index);

    SpectrumTable* m_table = nullptr;
    MatrixModel* m_model;
    QTableView* m_view;
    QScrollBar* m_testBar;
    int m_column = 0;
    int m_line = 0;
    bool m_isQuiet = false;
};

} // namespace faultline
