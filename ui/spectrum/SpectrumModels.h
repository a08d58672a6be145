#pragma once

#include "spectrum/SpectrumTable.h"

#include <QAbstractTableModel>

namespace faultline {

/// Of ef, ep, nf and np.
QStringList meaningsOfCounts();

/// One view of a SpectrumTable, which may be missing.
class SpectrumModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `table` must stay until the next call. It is also for a change in the number of rows.
    void setTable(const SpectrumTable* table);
    /// Values have changed, and nothing else.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_table ? 0 : int(m_table->text.size());
    }

protected:
    const SpectrumTable* m_table = nullptr;
};

/// The file's lines, with their counts and scores.
class CountsModel : public SpectrumModel {
    Q_OBJECT

public:
    enum Column { Number, Code, Ef, Ep, Nf, Np, Score, Rank, Columns };

    using SpectrumModel::SpectrumModel;

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

/// The same lines by tests.
class MatrixModel : public SpectrumModel {
    Q_OBJECT

public:
    using SpectrumModel::SpectrumModel;

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_table ? 0 : int(m_table->tests.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

/// The ranked lines of all files, for an ItemList.
class RankedLinesModel : public SpectrumModel {
    Q_OBJECT

public:
    using SpectrumModel::SpectrumModel;

    Location placeAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_table ? 0 : int(m_table->ranking.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace faultline
