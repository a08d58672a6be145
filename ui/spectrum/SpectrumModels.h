#pragma once

#include "spectrum/CodeRows.h"
#include "spectrum/SpectrumTable.h"

#include <QAbstractTableModel>

namespace faultline {

/// Of ef, ep, nf and np.
QStringList meaningsOfCounts();
inline std::array<int, 4> valuesOfCounts(const Counts& counts)
{
    return {counts.failingRuns, counts.passingRuns, counts.failing - counts.failingRuns,
            counts.passing - counts.passingRuns};
}

/// A file's lines with their counts and scores, and in the same rows a few of the tests. One table has both, so that
/// a dot cannot stand beside another line than its own.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Code, Ef, Ep, Nf, Np, Score, Rank, FirstTest };

    using QAbstractTableModel::QAbstractTableModel;

    /// `table` may be null, and must stay until the next call. `width` is that of the code, in characters.
    void layOut(const SpectrumTable* table, int width, int testsShown);
    void scrollTestsTo(int first);
    /// Values have changed, and nothing else.
    void refresh();

    const CodeRow& rowAt(int row) const { return m_rows[row]; }
    /// The first that shows the line.
    int rowOfLine(int line) const;
    /// The place among the table's tests.
    int testAt(int column) const { return m_firstTest + column - FirstTest; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : FirstTest + m_testsShown;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant codeData(const CodeRow& row, int column, bool isMeasured, int role) const;
    QVariant countData(LineId line, int column, int role) const;
    QVariant testData(LineId line, int column, int role) const;

    const SpectrumTable* m_table = nullptr;
    std::vector<CodeRow> m_rows;
    int m_firstTest = 0;
    int m_testsShown = 0;
};

/// The font of the code column.
QFont spectrumFont();

/// The ranked lines of all files, for an ItemList.
class RankedLinesModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// `table` may be null, and must stay until the next call.
    void setTable(const SpectrumTable* table);
    Location placeAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_table ? 0 : int(m_table->ranking.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const SpectrumTable* m_table = nullptr;
};

} // namespace faultline
