#pragma once

#include "spectrum/Board.h"

#include <QAbstractTableModel>

namespace faultline {

/// Of ef, ep, nf and np.
QStringList meaningsOfCounts();

/// One view of a Board, which may be missing.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `board` must stay until the next call. It is also for a change in the number of rows.
    void setBoard(const Board* board);
    /// Values have changed, and nothing else.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_board ? 0 : int(m_board->text.size());
    }

protected:
    const Board* m_board = nullptr;
};

/// The file's lines, with their counts and scores.
class CountsModel : public BoardModel {
    Q_OBJECT

public:
    enum Column { Number, Code, Ef, Ep, Nf, Np, Score, Rank, Columns };

    using BoardModel::BoardModel;

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

/// The same lines by tests.
class MatrixModel : public BoardModel {
    Q_OBJECT

public:
    using BoardModel::BoardModel;

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_board ? 0 : int(m_board->tests.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

/// The ranked lines of all files, for an ItemList.
class BoardRankingModel : public BoardModel {
    Q_OBJECT

public:
    using BoardModel::BoardModel;

    Location placeAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_board ? 0 : int(m_board->ranking.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace faultline
