#pragma once

#include "investigation/Investigation.h"
#include "session/Results.h"

#include <QObject>

namespace faultline {

class Banner;
class InvestigationDocument;

/// When the failing tests pass, offers to record the bug as solved, with the edits that have mended it.
class SolvedOffer : public QObject {
    Q_OBJECT

public:
    SolvedOffer(InvestigationDocument& document, Banner* banner, QWidget* window);

    /// For the open investigation.
    void offerAfterRerun(const QString& summary);

Q_SIGNALS:
    void solved(const QString& id, const QStringList& culprits);

private:
    void keepOpenFailures();
    void offerIfNewRunPasses();
    void offer(const QString& summary);

    InvestigationDocument& m_document;
    Banner* m_banner;
    QWidget* m_window;
    QString m_offered;
    /// The last that had failures.
    std::optional<Investigation> m_failed;
    std::shared_ptr<const Results> m_results;
};

} // namespace faultline
