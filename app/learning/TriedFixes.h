#pragma once

#include "collect/RunPlan.h"

#include <QJsonObject>

namespace faultline {

/// What became of the past fixes that were undone, so that a search can go on where it stopped. It is kept in the
/// project's cache, and holds only for one way of running the tests and one store of solved bugs.
class TriedFixes {
public:
    /// A bug that is recorded and then forgotten stays Recorded, so it does not come back.
    enum Verdict { Recorded, NoFix, NoTestFails, SameBug, CannotRun, Count };

    explicit TriedFixes(const RunPlan& plan);

    std::optional<Verdict> verdictOn(const QString& commit) const;
    void note(const QString& commit, Verdict verdict);

private:
    QString m_path;
    QJsonObject m_verdicts;
};

/// In the order of Verdict.
inline const QStringList verdictIds = {"recorded", "noFix", "noTestFails", "sameBug", "cannotRun"};

} // namespace faultline
