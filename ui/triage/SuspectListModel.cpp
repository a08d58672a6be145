#include "triage/SuspectListModel.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "investigation/ModelUsage.h"
#include "investigation/exports/EvidenceText.h"
#include "stages/Dismissals.h"
#include "stages/pinpoint/CauseLead.h"
#include "support/Folders.h"

namespace faultline {

void SuspectListModel::setSuspects(std::shared_ptr<const Results> results, const Filter& filter)
{
    beginResetModel();
    m_results = std::move(results);
    m_rows.clear();
    m_all = {};
    const QStringList words = filter.text.split(' ', Qt::SkipEmptyParts);
    // A method's lines share its name, so each method is matched once.
    QHash<MethodRef, bool> isMatched;
    const bool namesLine = filter.text.contains(':');
    const auto matches = [&](const Suspect& suspect) {
        if (namesLine || !isMatched.contains(suspect.method)) {
            const QString text = suspect.name() + ' ' + suspect.file() +
                                 (namesLine ? ':' + QString::number(suspect.focusLine) : QString());
            isMatched[suspect.method] = std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        }
        return isMatched[suspect.method];
    };
    if (m_results && words.isEmpty() && !filter.onlyChanged && filter.leaders == 0) {
        m_all = m_results->suspects(filter.level);
    } else if (m_results) {
        for (const Suspect& suspect : m_results->suspects(filter.level)) {
            if (filter.leaders > 0 && (m_rows.size() == filter.leaders || suspect.score == 0))
                break;
            if ((words.isEmpty() || matches(suspect)) &&
                (!filter.onlyChanged || isChanged(suspect, m_results->changes)))
                m_rows.push_back(&suspect);
        }
    }
    endResetModel();
}

int SuspectListModel::rowOf(const Suspect* suspect) const
{
    if (!m_all.empty())
        return std::less()(suspect, &m_all.front()) || std::less()(&m_all.back(), suspect)
                   ? -1
                   : int(suspect - m_all.data());
    const auto found = std::ranges::lower_bound(m_rows, suspect);
    return found == m_rows.end() || *found != suspect ? -1 : int(found - m_rows.begin());
}

QVariant SuspectListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Suspect& suspect = suspectAt(index.row());
    const QString name = shownNameOf(suspect);
    const ScoreScale& scale = m_results->scale(suspect.level);
    const auto opinions = m_results->confirmation().rankComparisonOf(suspect.method);
    switch (role) {
    case Qt::DisplayRole:
        if (suspect.level == Level::Line && suspect.focusLine <= suspect.method.file->lineCount)
            return suspect.method.file->lines(suspect.focusLine, suspect.focusLine).left(300).simplified() +
                   (suspect.endLine() > suspect.line() ? " …" : "");
        return name;
    case ItemList::KeyPartRole:
        return suspect.level == Level::Method && name.endsWith(suspect.method->name)
                   ? int(name.size() - suspect.method->name.size())
                   : 0;
    case Qt::ToolTipRole:
        return plainToolTip(
            (suspect.level == Level::Line ? data(index, Qt::DisplayRole).toString() + '\n' : QString()) + name + '\n' +
            suspect.place().toString() +
            (suspect.isTied ? '\n' + tr("Tied for rank %1").arg(suspect.rank) : QString()) +
            (opinions ? '\n' + describe(*opinions) : QString()));
    case ItemList::DetailRole:
        if (suspect.level == Level::File)
            return folderOf(suspect.file());
        return linkTo(suspect.place()).text + (suspect.level == Level::Line ? " · " + suspect.method->name : QString());
    case ItemList::TagRole:
        if (!dismissalsOf(suspect, m_results->dismissed).isEmpty())
            return tr("ruled out");
        if (suspect.level <= Level::Line && isAmong(m_results->proven, suspect.place()))
            return tr("proven");
        if (!opinions || opinions->modelRank == 0 || suspect.level != Level::Method)
            return m_results->inMemory.contains(suspect.method) ? tr("memory") : QVariant();
        return tr("model #%1").arg(opinions->modelRank);
    case ItemList::RankRole:
        return formatRank(suspect);
    case ItemList::ScoreRole:
        return scale.textOf(suspect.score);
    case ItemList::ShareRole:
        return scale.shareOf(suspect.score);
    default:
        return {};
    }
}

} // namespace faultline
