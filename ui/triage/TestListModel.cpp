#include "triage/TestListModel.h"

#include "collect/RecordedNames.h"
#include "common/ItemList.h"
#include "common/Widgets.h"
#include "stages/Review.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

namespace faultline {

void TestListModel::setTests(const Bug* bug, std::vector<int> tests, QHash<int, QString> tags)
{
    beginResetModel();
    m_tags = std::move(tags);
    m_bug = bug;
    m_tests = std::move(tests);
    endResetModel();
}

void TestListModel::setMended(const QStringList& names)
{
    m_mended = {names.begin(), names.end()};
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

int TestListModel::rowOf(int test) const
{
    const auto found = std::ranges::find(m_tests, test);
    return found == m_tests.end() ? -1 : int(found - m_tests.begin());
}

QVariant TestListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TestCase& test = m_bug->evidence().tests[testAt(index.row())];
    const bool isMended = !m_mended.isEmpty() && m_mended.contains(recordedName(test));
    const auto detail = [&] {
        if (isMended)
            return tr("Passes now");
        const Symptom* symptom = m_bug->symptomOf(testAt(index.row()));
        if (!symptom)
            return test.className.section('.', -1);
        const QString what = headline(*symptom);
        // It goes first, as the end of a long message is cut off.
        const QString reruns = test.reruns.description();
        return (reruns.isEmpty() ? reruns : reruns + " · ") + (what.isEmpty() ? describe(symptom->kind) : what);
    };
    switch (role) {
    case Qt::DisplayRole:
        return test.name;
    case Qt::DecorationRole:
        return test.fails() && !isMended ? themedIcon("failed", colours::failing)
                                         : themedIcon("done", colours::passing);
    case Qt::ToolTipRole:
        return plainToolTip(test.distinctName() + (test.fails() ? '\n' + detail() : QString()));
    case Qt::AccessibleDescriptionRole:
        return test.fails() && !isMended ? tr("failed") : tr("passed");
    case ItemList::TagRole:
        return m_tags.value(testAt(index.row()));
    case ItemList::DetailRole:
        return detail();
    default:
        return {};
    }
}

} // namespace faultline
