#pragma once

#include "investigation/Stage.h"
#include "session/ModelConnection.h"

namespace faultline {

class InvestigationDocument;
class RankingController;
class WorkStatus;

/// Puts the open investigation to its model, a stage at a time. The built-in ranking is shown first, and the suspects
/// are ranked again after each answer.
class ModelController : public QObject {
    Q_OBJECT

public:
    enum class Cache { Use, PassOver };

    ModelController(InvestigationDocument& document, RankingController& ranking, ModelAccess& access,
                    WorkStatus& status);

    /// Asks anew from `first` to `last`. `cache` is for the first stage only.
    void ask(Stage first, Stage last, Cache cache = Cache::Use);
    /// Takes a reply that a person has fetched, and runs on.
    void giveReply(Stage stage, const Exchange& exchange, const QString& text);

    /// Null unless the engine uses a model and its profile exists.
    const Profile* profile() const;
    const Profile* profile(const QString& id) const;
    /// The stage whose answer is being waited for.
    std::optional<Stage> askingStage() const;
    /// What has passed at a stage, with a reply that is still arriving.
    Transcript transcriptOf(Stage stage) const;
    /// For all that is spent on this investigation, since it was opened.
    const std::shared_ptr<Budget>& budget() const { return m_budget; }

Q_SIGNALS:
    void stateChanged();
    void stageFailed(faultline::Stage stage);
    /// What has gone wrong with the model in this run; empty as a run starts.
    void warned(const QStringList& warnings);

private:
    /// While consent or a key is awaited it is Idle, as neither may ever come.
    enum class State { Idle, AwaitingRanking, Asking };

    void cancel();
    void rankThenGoOn();
    void goOn();
    void openConversation();
    void askNext();
    std::optional<Stage> nextWanted() const;
    bool hasOpinionToReplace() const;

    InvestigationDocument& m_document;
    RankingController& m_ranking;
    ModelAccess& m_access;
    ModelConnection m_connection;
    Job m_job;
    std::shared_ptr<Budget> m_budget = std::make_shared<Budget>();

    State m_state = State::Idle;
    Stage m_first = Stage::Review;
    Stage m_last = Stage::Confirmation;
    Cache m_cache = Cache::Use;
    Stage m_asking = Stage::Review;
    /// Null until this run has one.
    std::shared_ptr<Conversation> m_conversation;
};

} // namespace faultline
