#pragma once

#include "collect/runners/GoCommand.h"

#include <QJsonObject>

namespace faultline {

/// Changed copies of a project's files, which Go builds in their place, and a package of ours that they call.
class GoOverlay {
public:
    /// `helperFile` is in resources/collectors/go, and its package is named `helper`.
    GoOverlay(Run& run, const QList<GoPackage>& packages, QString helper, const QString& helperFile);

    /// False if the project has no module, which our package could join.
    bool isPossible() const { return !m_importPath.isEmpty(); }
    /// The text gets the import of our package.
    void replace(const QString& path, QString text);
    /// Gives the file for Go's -overlay.
    QString save() const;

private:
    const QString m_folder;
    const QString m_helper;
    QString m_importPath;
    QJsonObject m_replaced;
};

} // namespace faultline
