#include "triage/TestListModel.h"

#include "collect/RecordedNames.h"
#include "common/ItemList.h"
#include "common/RowDelegate.h"
#include "common/Widgets.h"
#include "source/Indexer.h"
#include "stages/Review.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

namespace faultline {
namespace {

/// Some tools give a test's file as its class.
QString shortClassOf(const TestCase& test)
{
    return isIndexable(test.className) ? fileNameOf(test.className) : test.className.section('.', -1);
}

/// Two values get a line each, from just before they differ.
QString outcomeOf(const Symptom& symptom)
{
    if (symptom.expected.isEmpty() && symptom.actual.isEmpty())
        return headline(symptom).isEmpty() ? describe(symptom.kind) : headline(symptom);
    const auto [expected, actual] = whereTheyPart(symptom.expected, symptom.actual, 44);
    return TestListModel::tr("Expected %1").arg(expected) + '\n' + TestListModel::tr("but got %1").arg(actual);
}

} // namespace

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

QString TestListModel::titleAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return {};
    for (int other = std::max(0, row - 20); other < std::min(rowCount(), row + 20); ++other) {
        if (testIn(other).name == testIn(row).name && testIn(other).className != testIn(row).className)
            return shortClassOf(testIn(row)) + '.' + testIn(row).name;
    }
    return testIn(row).name;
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
        return symptom ? outcomeOf(*symptom) : shortClassOf(test);
    };
    switch (role) {
    case Qt::DisplayRole:
        return titleAt(index.row());
    case ItemList::KeyPartRole:
        return int(keyPartOf(titleAt(index.row()), {titleAt(index.row() - 1), titleAt(index.row() + 1)}));
    case Qt::DecorationRole:
        return test.fails() && !isMended ? themedIcon("failed", colours::failing)
                                         : themedIcon("done", colours::passing);
    case Qt::ToolTipRole:
        return plainToolTip(test.distinctName() + (test.fails() ? '\n' + detail() : QString()));
    case Qt::AccessibleDescriptionRole:
        return test.fails() && !isMended ? tr("failed") : tr("passed");
    case ItemList::TagRole: {
        QStringList tags = {m_tags.value(testAt(index.row())), test.reruns.description()};
        tags.removeAll(QString());
        return tags.join(" · ");
    }
    case ItemList::DetailRole:
        return detail();
    default:
        return {};
    }
}

} // namespace faultline
