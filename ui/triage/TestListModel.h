#pragma once

#include "bug/Bug.h"

#include <QAbstractListModel>
#include <QHash>
#include <QSet>

namespace faultline {

/// Some of a bug's tests, for an ItemList.
class TestListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// `bug` must stay until the next call.
    void setTests(const Bug* bug, std::vector<int> tests, QHash<int, QString> tags = {});
    /// These failing tests pass now.
    void setMended(const QStringList& names);
    int testAt(int row) const { return m_tests[row]; }
    int rowOf(int test) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_tests.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const TestCase& testIn(int row) const { return m_bug->evidence().tests[testAt(row)]; }
    QString titleAt(int row) const;

    const Bug* m_bug = nullptr;
    std::vector<int> m_tests;
    QHash<int, QString> m_tags;
    QSet<QString> m_mended;
};

} // namespace faultline
