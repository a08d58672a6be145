#include "stages/CondensationModel.h"

#include "common/Widgets.h"
#include "theme/Colours.h"

namespace faultline {
namespace {

/// A method's index holds its class's row plus one.
bool isClass(const QModelIndex& index)
{
    return index.internalId() == 0;
}

} // namespace

void CondensationModel::setInvestigation(const Investigation* investigation)
{
    const bool isAnother = (investigation ? investigation->condensation() : nullptr) != condensation();
    if (isAnother)
        beginResetModel();
    if (!investigation || !m_investigation || &investigation->bug().sources() != &m_investigation->bug().sources())
        m_summaries.clear();
    m_investigation = investigation ? std::optional(*investigation) : std::nullopt;
    if (isAnother)
        endResetModel();
    else if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, StepColumn));
}

std::vector<ClassRef> CondensationModel::classes() const
{
    std::vector<ClassRef> classes;
    for (int row = 0; row < rowCount(); ++row)
        classes.push_back(methodAt(index(row, NameColumn)).ownerRef());
    return classes;
}

void CondensationModel::setSummaries(const QHash<QString, QString>& summaries)
{
    m_summaries.insert(summaries);
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, StepColumn));
}

const Condensation::MethodEntry& CondensationModel::entryAt(const QModelIndex& index) const
{
    const auto& methods = condensation()->classes[isClass(index) ? index.row() : index.internalId() - 1].methods;
    return condensation()->methods[methods[isClass(index) ? 0 : index.row()]];
}

Location CondensationModel::locationOf(const QModelIndex& index) const
{
    const ScoredMethod& scored = entryAt(index).scored;
    return {scored.method.file->path, scored.bestLine()};
}

QString CondensationModel::keyAt(const QModelIndex& index) const
{
    return (isClass(index) ? classKey : methodKey)(entryAt(index).scored.method);
}

bool CondensationModel::isKept(const QModelIndex& index) const
{
    const Verdicts& verdicts = m_investigation->edits().verdicts;
    if (isClass(index))
        return verdicts.value(keyAt(index),
                              condensation()->classes[index.row()].stepsSurvived == Condensation::classSteps);
    return verdicts.value(keyAt(index),
                          entryAt(index).standing == Standing::Kept && verdicts.value(keyAt(index.parent()), true));
}

QString CondensationModel::fateOf(const QModelIndex& index) const
{
    if (m_investigation->edits().verdicts.contains(keyAt(index)))
        return isKept(index) ? tr("you kept") : tr("you dropped");
    if (isClass(index) ? condensation()->classes[index.row()].isModelsChoice : entryAt(index).isModelsChoice)
        return tr("model kept");
    if (!isClass(index))
        return isKept(index) ? tr("kept") : QString();
    return std::array{tr("out in round 1"), tr("out in round 2"), tr("out in round 3"),
                      tr("kept")}[condensation()->classes[index.row()].stepsSurvived];
}

QModelIndex CondensationModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row() + 1)) : QModelIndex();
}

QModelIndex CondensationModel::parent(const QModelIndex& child) const
{
    return isClass(child) ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0, quintptr(0));
}

int CondensationModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return condensation() ? int(condensation()->classes.size()) : 0;
    return isClass(parent) && parent.column() == 0 ? int(condensation()->classes[parent.row()].methods.size()) : 0;
}

QVariant CondensationModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const MethodRef method = entryAt(index).scored.method;
    const QString summary = isClass(index) ? m_summaries.value(keyAt(index)) : QString();
    if (role == Qt::EditRole || role == Qt::AccessibleDescriptionRole)
        return summary;
    if (role == Qt::ToolTipRole)
        return plainToolTip(QString((isClass(index) ? method.owner().name : method.qualifiedName()) + '\n' +
                                    method.file->path + '\n' + summary)
                                .trimmed());
    if (role == Qt::TextAlignmentRole)
        return int((index.column() == NameColumn ? Qt::AlignLeft : Qt::AlignRight) |
                   (isClass(index) ? Qt::AlignTop : Qt::AlignVCenter));
    if (index.column() == StepColumn && role == Qt::ForegroundRole)
        return colours::dimText();
    if (index.column() == NameColumn && role == Qt::CheckStateRole)
        return isKept(index) ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == StepColumn)
        return fateOf(index);
    if (isClass(index))
        return method.owner().name;
    const auto isNamesake = [&](const Method& each) {
        return each.owner == method->owner && each.name == method->name;
    };
    return std::ranges::count_if(method.file->methods, isNamesake) > 1
               ? tr("%1, line %2").arg(method->name, QString::number(method->line))
               : method->name;
}

bool CondensationModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    if (role == Qt::CheckStateRole) {
        Q_EMIT verdictGiven(index, keyAt(index), value.toInt() == Qt::Checked);
        return true;
    }
    const QString summary = value.toString().simplified();
    if (role != Qt::EditRole || !isClass(index) || summary.isEmpty() || summary == m_summaries.value(keyAt(index)))
        return false;
    setSummaries({{keyAt(index), summary}});
    Q_EMIT summaryEdited(index, summary);
    return true;
}

Qt::ItemFlags CondensationModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == NameColumn)
        .setFlag(Qt::ItemIsEditable, index.isValid() && isClass(index));
}

} // namespace faultline
