#pragma once

#include "spectrum/SpectrumModels.h"

#include <QSplitter>

class QTableView;

namespace faultline {

/// The code with its counts, and beside it the tests, scrolling as one.
class MatrixView : public QSplitter {
    Q_OBJECT

public:
    MatrixView();

    void setTable(const SpectrumTable* table);
    void refresh();
    /// Emits nothing.
    void showLine(int line);
    /// The chosen test's column.
    int column() const { return m_column; }

Q_SIGNALS:
    void lineChosen(int line);
    void columnChosen();
    /// By a double click on the test.
    void flipRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitToFont();
    void chooseColumn(int column);

    CountsModel* m_counts;
    MatrixModel* m_matrix;
    QTableView* m_code;
    QTableView* m_tests;
    int m_column = 0;
    bool m_isQuiet = false;
};

} // namespace faultline
