#pragma once

#include "memory/SolvedRecord.h"

#include <QFileInfo>

namespace faultline {

/// The latest failures whose cause Pinpoint has proven. They wait in the project's cache until a person records them as
/// solved, since a slip in unfinished work is proven as readily as a bug.
class ProvenBugs {
public:
    explicit ProvenBugs(QString projectFolder) : m_project(std::move(projectFolder)) {}

    void add(const SolvedRecord& record, const QByteArray& pack) const;
    /// Newest first, without those that are among `solved` already.
    QList<SolvedRecord> list(const QList<SolvedRecord>& solved) const;
    /// Makes one from `list` a solved bug.
    void accept(const SolvedRecord& record) const;
    void remove(const SolvedRecord& record) const;

    /// Changes whenever `list` might.
    QByteArray stamp() const;

private:
    QFileInfoList recordFiles() const;
    QString pathOf(const QString& id, const char* extension) const;
    QByteArray packOf(const SolvedRecord& record) const;

    QString m_project;
};

} // namespace faultline
