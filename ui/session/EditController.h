#pragma once

#include "session/Job.h"

namespace faultline {

class InvestigationDocument;
class PinpointController;
class RankingController;
class WorkStatus;

/// Tries an edit that the user has typed. One that is a fix becomes the investigation's best.
class EditController : public QObject {
    Q_OBJECT

public:
    EditController(InvestigationDocument& document, const PinpointController& pinpoint, RankingController& ranking,
                   WorkStatus& status);

    bool isRunning() const { return m_job.isRunning(); }
    bool canTry() const;
    void tryOut(const QString& path, const QByteArray& before, const QByteArray& after);
    void cancel() { m_job.cancel(); }

Q_SIGNALS:
    void stateChanged();
    /// Also with why it could not be tried.
    void tried(const QString& summary, bool isFix);

private:
    InvestigationDocument& m_document;
    const PinpointController& m_pinpoint;
    RankingController& m_ranking;
    Job m_job;
};

} // namespace faultline
