#pragma once

#include "collect/Run.h"

#include <QVariantMap>

namespace faultline {

/// A test as CTest knows it: a program with its arguments and surroundings.
struct CTestEntry {
    QString name;
    Launch launch;
    QVariantMap properties;

    /// It has properties that only CTest can honour.
    bool needsCTest() const;
    /// Whether its own settings make this a skipped run.
    bool isSkipped(const ProcessResult& ended) const;
};

/// In the order in which CTest runs them. `environment` is for programs that are asked for their tests.
QList<CTestEntry> listCTests(Run& run, const QString& buildFolder, const QStringList& ctestOptions,
                             const QMap<QString, QString>& environment);

} // namespace faultline
