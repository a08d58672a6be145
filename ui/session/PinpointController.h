#pragma once

#include "session/ModelConnection.h"
#include "workflows/PinpointCause.h"

namespace faultline {

class InvestigationDocument;
class ModelController;
class RankingController;
class WorkStatus;

/// Runs Pinpoint on the open failures. Its clues are about the bug, so it goes on through edits and other work.
class PinpointController : public QObject {
    Q_OBJECT

public:
    PinpointController(InvestigationDocument& document, RankingController& ranking, const ModelController& model,
                       ModelAccess& access, WorkStatus& status);

    /// With the investigation's model, if the techniques ask for one.
    void start(const Techniques& techniques, const std::optional<ChosenPlan>& chosen);
    void forgetClues();
    bool isRunning() const { return m_state != State::Idle; }
    /// How it last ran the open investigation's tests, as the user has seen and chosen it. Missing if it has not.
    const std::optional<RunPlan>& lastPlan() const { return m_lastPlan; }
    /// The model that it would ask; null if there is none.
    const Profile* profile() const;
    /// What has passed with the model, so far.
    Transcript transcript() const;
    /// The request for a patch that a person is to carry to a chat assistant, if there is one.
    std::optional<Exchange> awaited() const;
    /// Takes the reply to that, and tries the patch.
    void giveReply(const QString& text);

Q_SIGNALS:
    void stateChanged();
    /// The ranking now has its clues.
    void finished();

private:
    enum class State { Idle, Gathering, AwaitingRanking };

    void gather(PinpointRequest request);
    void showEarlyClues();
    void cancel();
    void enter(State state);

    InvestigationDocument& m_document;
    RankingController& m_ranking;
    const ModelController& m_model;
    ModelConnection m_connection;
    Job m_job;
    State m_state = State::Idle;
    std::optional<RunPlan> m_lastPlan;
    std::optional<PinpointRequest> m_lastRequest;
    struct EarlyClues;
    std::shared_ptr<EarlyClues> m_early;
    /// The id of the model that this run asks; empty if it asks none.
    QString m_askedProfile;
    std::shared_ptr<Conversation> m_conversation;
};

} // namespace faultline
