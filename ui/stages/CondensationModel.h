#pragma once

#include "investigation/Investigation.h"

#include <QAbstractItemModel>

namespace faultline {

/// Classes and their methods, each ticked if it is kept. Ticks show the user's verdicts at once, before the stage
/// reruns. A class's Qt::EditRole is its one-line summary.
class CondensationModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, StepColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets only if the condensation is another.
    void setInvestigation(const Investigation* investigation);
    /// Those of the classes, in their order.
    std::vector<ClassRef> classes() const;
    /// Adds to those that it has, by classKey.
    void setSummaries(const QHash<QString, QString>& summaries);
    /// For a class, its best method.
    MethodRef methodAt(const QModelIndex& index) const { return entryAt(index).scored.method; }
    Location locationOf(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void verdictGiven(const QModelIndex& index, const QString& key, bool keep);
    void summaryEdited(const QModelIndex& index, const QString& summary);

private:
    const Condensation* condensation() const { return m_investigation ? m_investigation->condensation() : nullptr; }
    const Condensation::MethodEntry& entryAt(const QModelIndex& index) const;
    QString keyAt(const QModelIndex& index) const;
    bool isKept(const QModelIndex& index) const;
    QString fateOf(const QModelIndex& index) const;

    std::optional<Investigation> m_investigation;
    QHash<QString, QString> m_summaries;
};

} // namespace faultline
