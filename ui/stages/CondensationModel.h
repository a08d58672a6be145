#pragma once

#include "investigation/Investigation.h"

#include <QAbstractItemModel>

namespace faultline {

/// Classes and their methods, each ticked if it is kept. Ticks show the user's verdicts at once, before the stage
/// reruns.
class CondensationModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, StepColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets only if the condensation is another.
    void setInvestigation(const Investigation* investigation);
    Location locationOf(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void verdictGiven(const QString& key, bool keep);

private:
    const Condensation* condensation() const { return m_investigation ? m_investigation->condensation() : nullptr; }
    /// For a class, its best method.
    const Condensation::MethodEntry& entryAt(const QModelIndex& index) const;
    QString keyAt(const QModelIndex& index) const;
    bool isKept(const QModelIndex& index) const;
    QString fateOf(const QModelIndex& index) const;

    std::optional<Investigation> m_investigation;
};

} // namespace faultline
